import type { LineComment } from '@rumo/contract';
import type { DiffLine } from './parse-patch.ts';
import { positionOf } from './place-comments.ts';

export type LineRange = Pick<LineComment, 'side' | 'startLine' | 'line'>;

/** Names a line within its file. */
export function keyOf(line: DiffLine): string {
  const position = positionOf(line);
  return `${position.side}-${position.line}`;
}

export function isInRange(line: DiffLine, range: LineRange | null): boolean {
  const number = range ? line[range.side] : undefined;
  if (!range || number === undefined) return false;
  return number >= (range.startLine ?? range.line) && number <= range.line;
}

/**
 * The lines from `a` to `b`, in either order. A range lies on one side: the old one if it begins or ends
 * with a removed line and with no added one. It then ends at its last removed line.
 */
export function rangeBetween(lines: DiffLine[], a: DiffLine, b: DiffLine): LineRange {
  const kinds = [a.kind, b.kind];
  const side = kinds.includes('removed') && !kinds.includes('added') ? 'old' : 'new';
  const ends = [lines.indexOf(a), lines.indexOf(b)];
  const between = lines.slice(Math.min(...ends), Math.max(...ends) + 1);
  const startLine = between.find((each) => each[side] !== undefined)?.[side];
  const line = between.findLast((each) => positionOf(each).side === side)?.[side] ?? 1;
  return { side, line, startLine: startLine === line ? undefined : startLine };
}
