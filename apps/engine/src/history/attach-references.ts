import {
  ApiError,
  type EventPayload,
  excerpt,
  findIssueUrls,
  findReferences,
  findSureReferences,
  isProblem,
  limits,
  tagOf,
  toStorable,
} from '@rumo/contract';
import { GitError, readFile, type Snapshot } from '@rumo/git';
import type { RunContext } from '../runs/run-context.ts';
import { type Exchange, textPart } from './history.ts';
import { describeReferences } from './prompts.ts';

type Reference = EventPayload<'turn.references_attached'>['references'][number];

const maxCharacters = 48_000;
/** Most mentions in pasted code are no files. Past this many, the rest are not looked up. */
const maxLookups = 50;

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

async function findFile(snapshot: Snapshot, path: string): Promise<Found | null> {
  try {
    const file = await readFile(snapshot, path, limits.fileBytes);
    return { name: `@${file.path}`, text: file.text, keep: 'start' };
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
  const { tags, paths } = findReferences(said);
  const sure = findSureReferences(said);
  const { sessionId, task } = job.run;
  const mentions = [
    ...tags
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
    ...paths.map((path) => ({
      name: `@${path}`,
      isSure: sure.paths.includes(path),
      lookUp: () => findFile(snapshot, path),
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
  const { connection } = job.run;
  const contextTokens = connection?.type === 'acp' ? null : connection?.contextTokens;
  // A character for each token of the context comes to about a quarter of it.
  const room = Math.floor(Math.min(maxCharacters, contextTokens ?? Infinity) / given.length);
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
