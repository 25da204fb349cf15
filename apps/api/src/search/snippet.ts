import { excerpt, findPieces } from '@rumo/contract';

const before = 40;
const characters = 180;

/** A line of the text from a little ahead of its first match. */
export function snippetOf(text: string, pieces: string[]): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const start = findPieces(line, pieces)[0]?.start ?? 0;
  if (start <= before) return excerpt(line, characters);
  // The cut may fall inside a word, or inside a surrogate pair.
  const lead = line.slice(start - before, start).replace(/^\S* |^\p{Surrogate}/u, '');
  return `…${excerpt(lead + line.slice(start), characters)}`;
}
