import { type Attachment, attachmentPath, isAttachmentPath } from '@rumo/contract';
import { GitError } from '@rumo/git';
import { listAttachments, openAttachment } from '../attachments/attachment-files.ts';
import { findLines } from '../attachments/in-thread.ts';
import { faults, Unreadable } from '../attachments/unreadable.ts';
import type { RunContext } from '../runs/run-context.ts';
import { breakLongLines } from './lines.ts';
import { nameSome } from './name-some.ts';
import { readFileInput, showLines } from './read-file.ts';
import { maxMatches, searchInput, showMatches } from './search.ts';
import { type Toolbox, type ToolOutput, ToolRefusal } from './tool.ts';

type Run = (job: RunContext, attachment: Attachment, input: object) => Promise<ToolOutput>;

async function open(job: RunContext, attachment: Attachment) {
  const content = await openAttachment(job, attachment);
  if (content.type !== 'unreadable') return content;
  throw new ToolRefusal(`${attachmentPath(attachment)} ${faults[content.fault]}.`);
}

const read: Run = async (job, attachment, input) => {
  const [path, content] = [attachmentPath(attachment), await open(job, attachment)];
  if (content.type === 'image') return { text: `${path} is a picture.`, pictures: [content.data] };
  const file = { path, text: breakLongLines(content.text), encoding: 'utf-8' } as const;
  return showLines(file, readFileInput.parse(input));
};

function toPattern(query: string, isRegex = false): RegExp {
  try {
    return new RegExp(isRegex ? query : query.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'i');
  } catch (error) {
    throw new ToolRefusal(String(error));
  }
}

const search: Run = async (job, attachment, input) => {
  const { query, regex } = searchInput.parse(input);
  const [path, content] = [attachmentPath(attachment), await open(job, attachment)];
  if (content.type === 'image') throw new ToolRefusal(`${path} is a picture. read_file shows it.`);
  const [text, pattern] = [breakLongLines(content.text), toPattern(query, regex)];
  const found = await findLines({ text, pattern, limit: maxMatches + 1 }, job.signal).catch(
    (error: unknown) => {
      throw error instanceof Unreadable ? new ToolRefusal('That pattern takes too long.') : error;
    },
  );
  const matches = found.map((match) => ({ ...match, path }));
  return showMatches(matches, false).join('\n') || 'No line matches.';
};

async function findByPath(job: RunContext, path: string): Promise<Attachment> {
  const all = await listAttachments(job);
  const found = all.find(({ id }) => path.includes(`attachments/${id.slice(0, 8)}`));
  if (found) return found;
  const others = nameSome('The attachments are', all.map(attachmentPath));
  throw new ToolRefusal([`There is no file ${path}.`, ...others].join('\n'));
}

/**
 * Lets `read_file` and `search` take an attachment's path. What the model is told of its tools stays
 * the same, so attaching something does not spoil a provider's cache. `shown` is what its history names.
 */
export function withAttachments(tools: Toolbox, job: RunContext, shown: Attachment[]): Toolbox {
  const texts = shown.filter(({ mediaType }) => !mediaType.startsWith('image/'));
  const notSearched = nameSome('To search an attachment, give its path', texts.map(attachmentPath));

  const extended = Object.entries({ read_file: read, search }).flatMap(([name, runOn]) => {
    const tool = tools[name];
    if (!tool) return [];
    const run: typeof tool.run = async (callSeq, input) => {
      const path = typeof input.path === 'string' ? input.path.trim() : '.';
      try {
        const output = await tool.run(callSeq, input);
        const isWholeSearch = runOn === search && path === '.' && typeof output === 'string';
        return isWholeSearch ? [output, ...notSearched].join('\n') : output;
      } catch (error) {
        if (!(error instanceof GitError || error instanceof ToolRefusal)) throw error;
        // A small model often gives only the name.
        const named = isAttachmentPath(path)
          ? await findByPath(job, path)
          : shown.findLast((each) => [each.name, `attachments/${each.name}`].includes(path));
        if (!named) throw error;
        return runOn(job, named, input);
      }
    };
    return [[name, { ...tool, run }] as const];
  });
  return { ...tools, ...Object.fromEntries(extended) };
}
