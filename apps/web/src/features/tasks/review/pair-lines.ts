import { diffWordsWithSpace } from 'diff';
import type { Token } from '../../../components/code/highlight-worker.ts';
import type { DiffLine } from './parse-patch.ts';

/** Where changed words begin and end in a line. */
export type Words = [start: number, end: number][];

/** A row of the side-by-side view. A kept line is on both sides. */
export interface Pair {
  old?: DiffLine;
  new?: DiffLine;
  words?: Record<'old' | 'new', Words>;
}

const longestCompared = 1000;
const linesLookedAhead = 4;
/** With less than this in common, a line was replaced and not edited, and marks would only be noise. */
const leastLikeness = 0.4;

function compareWords(before: string, after: string): Pair['words'] {
  if (before.length + after.length > 2 * longestCompared) return undefined;
  const changes = diffWordsWithSpace(before, after, { maxEditLength: 40 }) ?? [];
  const words: Record<'old' | 'new', Words> = { old: [], new: [] };
  const at = { old: 0, new: 0 };
  let common = 0;
  for (const { value, added, removed } of changes) {
    if (added || removed) {
      const side = added ? 'new' : 'old';
      words[side].push([at[side], at[side] + value.length]);
    } else common += value.trim().length;
    if (!added) at.old += value.length;
    if (!removed) at.new += value.length;
  }
  const shorter = Math.min(before.trim().length, after.trim().length);
  return common > 0 && common >= shorter * leastLikeness ? words : undefined;
}

function zip(removed: DiffLine[], added: DiffLine[]): Pair[] {
  return Array.from({ length: Math.max(removed.length, added.length) }, (_, index) => ({
    old: removed[index],
    new: added[index],
  }));
}

/** Puts each removed line beside the added line that it became, if one of the next few is like it. */
function pairChange(removed: DiffLine[], added: DiffLine[]): Pair[] {
  const pairs: Pair[] = [];
  let [nextOld, nextNew] = [0, 0];
  for (const [index, old] of removed.entries()) {
    for (const [offset, line] of added.slice(nextNew, nextNew + linesLookedAhead).entries()) {
      const words = compareWords(old.text, line.text);
      if (!words) continue;
      const skipped = zip(removed.slice(nextOld, index), added.slice(nextNew, nextNew + offset));
      pairs.push(...skipped, { old, new: line, words });
      [nextOld, nextNew] = [index + 1, nextNew + offset + 1];
      break;
    }
  }
  return [...pairs, ...zip(removed.slice(nextOld), added.slice(nextNew))];
}

export function pairLines(lines: DiffLine[]): Pair[] {
  const pairs: Pair[] = [];
  const change = { removed: [] as DiffLine[], added: [] as DiffLine[] };
  const endChange = (): unknown =>
    pairs.push(...pairChange(change.removed.splice(0), change.added.splice(0)));
  for (const line of lines) {
    if (line.kind === 'kept') {
      endChange();
      pairs.push({ old: line, new: line });
    } else change[line.kind].push(line);
  }
  endChange();
  return pairs;
}

/** Cuts a line's tokens where its changed words begin and end. Every second piece is a changed one. */
export function cutTokens(tokens: Token[], words: Words): Token[][] {
  const edges = [0, ...words.flat(), Infinity];
  return edges.slice(1).map((end, index) => {
    const start = edges[index] ?? 0;
    let at = 0;
    return tokens.flatMap((token) => {
      const text = token.text.slice(Math.max(start - at, 0), Math.max(end - at, 0));
      at += token.text.length;
      return text === '' ? [] : [{ ...token, text }];
    });
  });
}
