/** Enough to tell one line of code from another. */
const comparedCharacters = 200;
const maxComparedLines = 20;

function pairsOf(line: string): Set<string> {
  const text = line.replace(/\s+/g, ' ').trim().slice(0, comparedCharacters).toLowerCase();
  return new Set(Array.from({ length: text.length }, (_, index) => text.slice(index, index + 2)));
}

/** From 0 to 1, by the pairs of neighbouring characters that two lines share. */
function likeness(one: Set<string>, other: Set<string> = new Set()): number {
  const shared = [...one].filter((pair) => other.has(pair)).length;
  return shared === 0 ? 0 : (2 * shared) / (one.size + other.size);
}

/** The index in `lines` at which `wanted` fits best. */
export function findNearest(lines: string[], wanted: string[]): number {
  const present = lines.map(pairsOf);
  const sought = wanted.slice(0, maxComparedLines).map(pairsOf);
  const scores = present.map((_, start) =>
    sought.reduce((sum, pairs, index) => sum + likeness(pairs, present[start + index]), 0),
  );
  return scores.reduce((best, score, index) => (score > (scores[best] ?? 0) ? index : best), 0);
}
