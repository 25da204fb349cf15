import { excerpt, limits, type LineComment, toStorable } from '@rumo/contract';
import { clonePath, GitError, listChanges, readFile, type Snapshot } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { changeOf } from './task-diff.ts';
import type { TaskState } from './task-state.ts';

const linesAround = 3;
const lineCharacters = 300;

const rangeLines = 100;

type Place = Pick<LineComment, 'line' | 'startLine'>;

/** The lines with their neighbours, numbered, and marked with `>`. */
function quote(text: string, { line, startLine = line }: Place): string | undefined {
  const all = text.replace(/\r?\n$/, '').split(/\r?\n/);
  if (line > all.length) return undefined;
  const first = Math.max(1, line - rangeLines, startLine - linesAround);
  const quoted = all.slice(first - 1, line + linesAround).map((each, index) => {
    const number = first + index;
    return `${number >= startLine && number <= line ? '>' : ' '} ${number} | ${excerpt(each, lineCharacters)}`;
  });
  return toStorable(quoted.join('\n'));
}

/** The same from a commit's file. A place that names no line of text gives nothing. */
export async function quoteLine(
  snapshot: Snapshot,
  path: string,
  place: Place,
): Promise<string | undefined> {
  try {
    return quote((await readFile(snapshot, path, limits.fileBytes)).text, place);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** Gives each comment the lines that it is about, from the commit that the diff shows. */
export async function quoteLines(
  ctx: Context,
  task: TaskState,
  comments: LineComment[],
): Promise<LineComment[]> {
  const change = await changeOf(ctx, task);
  if (!change) return comments;
  const { baseCommit, commit } = change;
  const clone = clonePath(ctx.dataDir, task.projectId);
  const hasOld = comments.some(({ side }) => side === 'old');
  const changes = hasOld ? await listChanges(clone, change) : [];

  const quoted = [];
  for (const comment of comments) {
    const isOld = comment.side === 'old';
    const renamedFrom = isOld ? changes.find(({ path }) => path === comment.path)?.oldPath : null;
    const snapshot = { clone, commit: isOld ? baseCommit : commit };
    quoted.push({
      ...comment,
      lines: await quoteLine(snapshot, renamedFrom ?? comment.path, comment),
    });
  }
  return quoted;
}
