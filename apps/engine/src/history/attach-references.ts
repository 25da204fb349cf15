import {
  ApiError,
  type EventPayload,
  excerpt,
  type FileMention,
  findFileMentions,
  findIssueUrls,
  findSureReferences,
  findTags,
  mentionLines,
  isProblem,
  limits,
  type Run,
  tagOf,
  toStorable,
} from '@rumo/contract';
import { GitError, readFile, type Snapshot } from '@rumo/git';
import type { RunContext } from '../runs/run-context.ts';
import { linesOf, numberLines } from '../tools/lines.ts';
import { type Exchange, textPart } from './history.ts';
import { describeReferences } from './prompts.ts';

type Reference = EventPayload<'turn.references_attached'>['references'][number];

const maxCharacters = 48_000;
/** Most mentions in pasted code are no files. Past this many, the rest are not looked up. */
const maxLookups = 50;
const linesAround = 20;

/** How much text Rumo adds to a message unasked. A character for each token of the context comes to about a quarter of it. */
export function roomForText({ connection }: Run): number {
  const contextTokens = connection?.type === 'acp' ? null : connection?.contextTokens;
  return Math.min(maxCharacters, contextTokens ?? Infinity);
}

interface Found extends Reference {
  /** A conversation matters most at its end, and a file at its start. */
  keep: 'start' | 'end';
}

async function findSession({ api, run, signal }: RunContext, tag: string): Promise<Found | null> {
  const { sessionId, fencingToken } = run;
  try {
    const { label, text, hasEarlier } = await api('readReferredSession', {
      params: { sessionId, tag },
      fencingToken,
      signal,
    });
    return {
      name: label,
      text: text || '(Nothing has been said in it.)',
      keep: 'end',
      leftOut: hasEarlier ? 'part' : undefined,
    };
  } catch (error) {
    if (isProblem(error, 'not_found')) return null;
    throw error;
  }
}

async function findIssue({ api, run, signal }: RunContext, url: string): Promise<Found | null> {
  const { sessionId, fencingToken } = run;
  try {
    const { title, body } = await api('readReferredIssue', {
      params: { sessionId },
      query: { url },
      fencingToken,
      signal,
    });
    return { name: url, text: `${title}\n\n${body}`, keep: 'start' };
  } catch (error) {
    if (isProblem(error, 'not_found')) return null;
    if (!(error instanceof ApiError) || !error.problem.code.startsWith('forge_')) throw error;
    return {
      name: url,
      text: `[It could not be read. ${error.message}]`,
      keep: 'start',
      leftOut: 'all',
    };
  }
}

/** The lines that were named, and enough around them to read them by. */
function showLines(text: string, { first, last }: NonNullable<FileMention['lines']>): string {
  const all = linesOf(text);
  if (first > all.length) return `[The file has only ${all.length} lines.]`;
  const start = Math.max(1, first - linesAround);
  return numberLines(all.slice(start - 1, Math.max(first, last) + linesAround), start).join('\n');
}

async function findFile(snapshot: Snapshot, { path, lines }: FileMention): Promise<Found | null> {
  try {
    const file = await readFile(snapshot, path, limits.fileBytes);
    return lines
      ? {
          name: mentionLines({ path: file.path, lines }),
          text: showLines(file.text, lines),
          keep: 'start',
        }
      : { name: `@${file.path}`, text: file.text, keep: 'start' };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return error.reason === 'unreadable'
      ? { name: `@${path}`, text: error.message, keep: 'start' }
      : null;
  }
}

function cutTo(room: number, { name, text, keep, leftOut }: Found): Reference {
  if (text.length <= room && leftOut !== 'part') return { name, text: toStorable(text), leftOut };
  const cut =
    keep === 'start'
      ? `${excerpt(text, room)}\n[The rest is left out.]`
      : `[The start is left out.]\n${text.slice(-room)}`;
  return { name, text: toStorable(cut), leftOut: 'part' };
}

/** Adds the sessions, issues and files that the person named to their prompt. The log keeps them, so later turns see the same. */
export async function attachReferences(
  job: RunContext,
  snapshot: Snapshot,
  exchange: Exchange,
): Promise<Exchange> {
  const { mentionsIn: said } = exchange;
  if (said === undefined) return exchange;
  const files = new Map(findFileMentions(said).map((file) => [mentionLines(file), file]));
  const sure = findSureReferences(said);
  const { sessionId, task } = job.run;
  const mentions = [
    ...findTags(said)
      .filter((tag) => task || tag !== tagOf(sessionId))
      .map((tag) => ({
        name: `#${tag}`,
        isSure: sure.tags.includes(tag),
        lookUp: () => findSession(job, tag),
      })),
    ...findIssueUrls(said).map((url) => ({
      name: url,
      isSure: false,
      lookUp: () => findIssue(job, url),
    })),
    ...[...files.values()].map((file) => ({
      name: `@${file.path}`,
      isSure: sure.paths.includes(file.path),
      lookUp: () => findFile(snapshot, file),
    })),
  ];
  if (mentions.length === 0) return exchange;
  const found: Found[] = [];
  const notFound: string[] = [];
  for (const { name, isSure, lookUp } of mentions.slice(0, maxLookups)) {
    const reference = await lookUp();
    if (reference) found.push(reference);
    else if (isSure) notFound.push(name);
  }

  const given = found.slice(0, limits.referencesPerMessage);
  const room = Math.floor(roomForText(job.run) / given.length);
  const references = [
    ...given.map((each) => cutTo(room, each)),
    ...found.slice(given.length).map(({ name }) => ({
      name,
      text: `[Left out: a message takes ${limits.referencesPerMessage} references.]`,
      leftOut: 'all' as const,
    })),
  ];
  const notLookedUp = mentions.slice(maxLookups).length || undefined;
  await job.writer.write({
    type: 'turn.references_attached',
    payload: { references, notFound, notLookedUp },
  });
  if (references.length === 0) return exchange;
  return { ...exchange, prompt: [...exchange.prompt, textPart(describeReferences(references))] };
}
