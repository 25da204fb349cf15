import { foldText } from '@rumo/contract';

/** These scripts put no spaces between words, so their terms are pairs of characters. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー`;
const unspacedRuns = new RegExp(`[${unspaced}]+`, 'gu');
const words = new RegExp(String.raw`(?:(?![${unspaced}])[\p{L}\p{N}\p{M}])+`, 'gu');
const symbols = /[^\s\p{L}\p{N}\p{M}]/gu;
const humps = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu;

const termCharacters = 40;
/** PostgreSQL refuses a `tsvector` of 1 MB. */
const maxTermBytes = 900_000;

function wordsIn(folded: string): string[] {
  return (folded.match(words) ?? []).map((word) =>
    Array.from(word).slice(0, termCharacters).join(''),
  );
}

/** A run's last character stands alone, so that each one begins a term. */
function pairsIn(folded: string): string[] {
  return (folded.match(unspacedRuns) ?? []).flatMap((run) =>
    Array.from(run).map((character, index, all) => character + (all[index + 1] ?? '')),
  );
}

function quote(term: string): string {
  return `'${term.replace(/['\\]/g, '$&$&')}'`;
}

/** Made here, not by PostgreSQL's parser, whose idea of a letter depends on the server's locale. */
export function toVector(text: string): string {
  const folded = foldText(text);
  const terms = new Set([
    ...(folded.match(symbols) ?? []),
    ...wordsIn(folded),
    ...pairsIn(folded),
    ...wordsIn(foldText(text.replace(humps, ' '))),
  ]);
  let room = maxTermBytes;
  return [...terms]
    .filter((term) => (room -= Buffer.byteLength(term)) >= 0)
    .map(quote)
    .join(' ');
}

/** Narrows the search to entries that may hold the pieces. Symbols are too common to help, unless they are all there is. */
export function toQuery(pieces: string[]): string {
  const folded = pieces.join(' ');
  const terms = [...wordsIn(folded), ...pairsIn(folded)];
  return (terms.length > 0 ? terms : (folded.match(symbols) ?? []))
    .map((term) => `${quote(term)}:*`)
    .join(' & ');
}
