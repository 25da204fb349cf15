import type { ChangedFile, LineComment } from '@rumo/contract';
import type { DraftComment } from '../draft-comments.ts';
import { type DiffLine, parsePatch } from './parse-patch.ts';

export interface PlacedComments {
  /** Each of these names a line of the diff. */
  placed: DraftComment[];
  /** The diff no longer has the lines that these are about. */
  outdated: DraftComment[];
}

/** A line that the change keeps is numbered as after it. */
export function positionOf(line: DiffLine): Pick<LineComment, 'side' | 'line'> {
  return { side: line.new === undefined ? 'old' : 'new', line: line.new ?? line.old ?? 0 };
}

/** Moves each comment to the nearest line of its file that holds its code, and has no comment yet. */
export function placeComments(
  comments: DraftComment[],
  files: Pick<ChangedFile, 'path' | 'patch'>[],
): PlacedComments {
  const placed: DraftComment[] = [];
  const outdated: DraftComment[] = [];
  for (const comment of comments) {
    const { path, side, code } = comment;
    const isFree = (line: number): boolean =>
      !placed.some((other) => other.path === path && other.side === side && other.line === line);
    const [nearest] = parsePatch(files.find((file) => file.path === path)?.patch ?? '')
      .flatMap(({ lines }) => lines.filter(({ text }) => text === code).map(positionOf))
      .filter((position) => position.side === side && isFree(position.line))
      .toSorted((a, b) => Math.abs(a.line - comment.line) - Math.abs(b.line - comment.line));
    if (nearest) placed.push({ ...comment, ...nearest });
    else outdated.push(comment);
  }
  return { placed, outdated };
}

/** An outdated comment goes in the request's own text, since its line number would now point at other code. */
export function toRequest(
  said: string,
  { placed, outdated }: PlacedComments,
): { text: string; comments: LineComment[] } {
  const quoted = outdated.map(({ path, code, text }) => `${path}\n> ${code}\n${text}`);
  return {
    text: [said, ...quoted].filter(Boolean).join('\n\n'),
    comments: placed.map(({ path, side, line, text }) => ({ path, side, line, text })),
  };
}
