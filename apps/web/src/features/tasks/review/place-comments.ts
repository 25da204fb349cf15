import type { ChangedFile, LineComment } from '@rumo/contract';
import type { DraftComment } from '../draft-comments.ts';
import { type DiffLine, type Hunk, parsePatch } from './parse-patch.ts';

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

type Anchor = Omit<DraftComment, 'path' | 'text'>;

const hasWord = ({ text }: DiffLine): boolean => /[\p{L}\p{N}]/u.test(text);

/** What a comment keeps of its line, to find it again. */
export function anchorOf({ lines }: Hunk, line: DiffLine): Anchor {
  const position = positionOf(line);
  const ownSide = lines.filter((each) => each[position.side] !== undefined);
  const index = ownSide.indexOf(line);
  return {
    ...position,
    code: line.text,
    above: ownSide.slice(0, index).findLast(hasWord)?.text,
    below: ownSide.slice(index + 1).find(hasWord)?.text,
  };
}

/** One neighbour is enough, but to lack one in both places is no likeness, unless the other agrees too. */
function sharesNeighbour(a: Anchor, b: Anchor): boolean {
  const alike = (['above', 'below'] as const).filter((key) => a[key] === b[key]);
  return alike.length === 2 || alike.some((key) => a[key] !== undefined);
}

/** Moves each comment to the nearest line of its file that holds its code beside the same neighbour, and has no comment yet. */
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
    const nearest = parsePatch(files.find((file) => file.path === path)?.patch ?? '')
      .flatMap((hunk) =>
        hunk.lines
          .filter(({ text }) => text === code)
          .map((line) => ({ hunk, line, at: positionOf(line) })),
      )
      .filter(({ at }) => at.side === side && isFree(at.line))
      .toSorted((a, b) => Math.abs(a.at.line - comment.line) - Math.abs(b.at.line - comment.line))
      .find(({ hunk, line }) => sharesNeighbour(comment, anchorOf(hunk, line)));
    if (nearest) placed.push({ ...comment, ...anchorOf(nearest.hunk, nearest.line) });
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
