import type { ChangedFile, LineComment } from '@rumo/contract';
import type { DraftComment } from '../draft-comments.ts';
import { type DiffLine, parsePatch } from './parse-patch.ts';

export interface PlacedComments {
  /** Each of these names a line of the commit. */
  placed: DraftComment[];
  /** The commit no longer has the lines that these are about. */
  outdated: DraftComment[];
}

/** A line that the change keeps is numbered as after it. */
export function positionOf(line: DiffLine): Pick<LineComment, 'side' | 'line'> {
  return { side: line.new === undefined ? 'old' : 'new', line: line.new ?? line.old ?? 0 };
}

type Place = Pick<LineComment, 'path' | 'side' | 'line'>;

/** A line has one comment at most: that which ends on it. */
export function isSamePlace(a: Place, b: Place): boolean {
  return a.path === b.path && a.side === b.side && a.line === b.line;
}

type Anchor = Omit<DraftComment, 'path' | 'text'>;

const hasWord = ({ text }: DiffLine): boolean => /[\p{L}\p{N}]/u.test(text);

/** What a comment keeps of its line, to find it again. */
export function anchorOf(lines: DiffLine[], line: DiffLine): Anchor {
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

/** A whole file, as if none of it had changed. */
export function asLines(text: string[]): DiffLine[] {
  return text.map((each, index) => ({ kind: 'kept', text: each, new: index + 1 }));
}

/** The lines that hold `code` on one side, the nearest first. */
function findCode(
  runs: DiffLine[][],
  code: string | undefined,
  isOnSide: (line: DiffLine) => boolean,
  distance: (line: DiffLine) => number,
): { run: DiffLine[]; line: DiffLine }[] {
  return runs
    .flatMap((run) =>
      run.filter((line) => line.text === code && isOnSide(line)).map((line) => ({ run, line })),
    )
    .toSorted((a, b) => distance(a.line) - distance(b.line));
}

/** The nearest free line that holds the comment's code beside the same neighbour. A range needs its first line too. */
function follow(
  comment: DraftComment,
  runs: DiffLine[][],
  isFree: (line: number) => boolean,
): DraftComment | undefined {
  const { side, startLine } = comment;
  const numberOf = (line: DiffLine): number => line[side] ?? Infinity;
  const end = findCode(
    runs,
    comment.code,
    (line) => positionOf(line).side === side && isFree(numberOf(line)),
    (line) => Math.abs(numberOf(line) - comment.line),
  )
    .map(({ run, line }) => anchorOf(run, line))
    .find((anchor) => sharesNeighbour(comment, anchor));
  if (!end || startLine === undefined) return end && { ...comment, ...end };

  const [start] = findCode(
    runs,
    comment.startCode,
    (line) => numberOf(line) < end.line,
    (line) => Math.abs(end.line - numberOf(line) - (comment.line - startLine)),
  );
  return start && { ...comment, ...end, startLine: numberOf(start.line) };
}

/** Moves the comments that were written on another commit to this one. `texts` has whole files, for the lines outside the hunks. */
export function placeComments(
  comments: DraftComment[],
  { commit, files }: { commit: string; files: Pick<ChangedFile, 'path' | 'patch'>[] },
  texts: ReadonlyMap<string, string[]> = new Map(),
): PlacedComments {
  const placed = comments.filter((comment) => comment.commit === commit);
  const outdated: DraftComment[] = [];
  for (const comment of comments.filter((each) => each.commit !== commit)) {
    const { path, side } = comment;
    const isFree = (line: number): boolean =>
      !placed.some((other) => isSamePlace(other, { path, side, line }));
    const hunks = parsePatch(files.find((file) => file.path === path)?.patch ?? '');
    const runs = [...hunks.map(({ lines }) => lines), asLines(texts.get(path) ?? [])];
    const moved = follow(comment, runs, isFree);
    if (moved) placed.push({ ...moved, commit });
    else outdated.push(comment);
  }
  return { placed, outdated };
}

/** The code that a comment is about. Of a range, it is the first line and the last. */
export function codeOf({ startCode, code }: DraftComment): string[] {
  return startCode === undefined ? [code] : [startCode, '…', code];
}

/** An outdated comment goes in the request's own text, since its line number would now point at other code. */
export function toRequest(
  said: string,
  { placed, outdated }: PlacedComments,
): { text: string; comments: LineComment[] } {
  const quoted = outdated.map((comment) =>
    [comment.path, ...codeOf(comment).map((line) => `> ${line}`), comment.text].join('\n'),
  );
  return {
    text: [said, ...quoted].filter(Boolean).join('\n\n'),
    comments: placed.map(({ path, side, startLine, line, text }) => ({
      path,
      side,
      startLine,
      line,
      text,
    })),
  };
}
