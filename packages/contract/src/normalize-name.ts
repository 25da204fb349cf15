import { limits } from './limits.ts';
import { countCodePoints } from './unicode.ts';

const controls = /(?!\p{White_Space})\p{Cc}/gu;
const spaceRuns = /\p{White_Space}+/gu;
const blankEdge = new Set([' ', '\u200B', '\u2060', '\uFEFF']);
// U+2800, the empty Braille cell, is the one blank glyph that Unicode does not class as ignorable.
const visible = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/u;

function isNotBlank(character: string): boolean {
  return !blankEdge.has(character);
}

/** The form in which a name is stored, or `null` for text that shows nothing. */
export function normalizeName(input: string): string | null {
  const folded = Array.from(input.replace(controls, '').replace(spaceRuns, ' '));
  const name = folded
    .slice(folded.findIndex(isNotBlank), folded.findLastIndex(isNotBlank) + 1)
    .join('')
    .normalize('NFC');
  return visible.test(name) ? name : null;
}

export function fitsNameLimit(name: string): boolean {
  // Counting graphemes is slow, and there are never more of them than UTF-16 units.
  if (name.length <= limits.nameGraphemes) return true;
  return (
    countCodePoints(name) <= limits.nameCodePoints &&
    Array.from(new Intl.Segmenter().segment(name)).length <= limits.nameGraphemes
  );
}
