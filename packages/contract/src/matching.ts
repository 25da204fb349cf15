/** Text as it is compared: without letter case, accents, full-width forms or curled quotes. */
export function foldText(text: string): string {
  return (
    text
      .normalize('NFKD')
      // Upper case first, so that ß meets ss.
      .toUpperCase()
      .toLowerCase()
      .replace(/[\u0300-\u036F]/g, '')
      .replaceAll('ς', 'σ')
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .normalize('NFC')
  );
}

/**
 * Chinese is written without spaces, so these are put in. A lone character is in nearly every text, and
 * stays with the word before it.
 */
function spaceOutChinese(run: string): string {
  const words = new Intl.Segmenter('zh', { granularity: 'word' }).segment(run);
  return Array.from(words, ({ segment }) =>
    Array.from(segment).length > 1 ? ` ${segment}` : segment,
  ).join('');
}

/** What a text must hold, in any order, to match a query. Nothing in a query is an operator. */
export function piecesOf(query: string): string[] {
  return foldText(query)
    .replace(/\p{sc=Han}+/gu, (run) => spaceOutChinese(run).trim())
    .split(/\s+/)
    .filter(Boolean);
}

export function holdsAll(text: string, pieces: string[]): boolean {
  const folded = foldText(text);
  return pieces.every((piece) => folded.includes(piece));
}

/** The longest start of `text` that folds to at most `length` units. Folding changes lengths, so it is searched for. */
function unfoldedLength(text: string, length: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (foldText(text.slice(0, middle)).length <= length) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Where each piece first stands in the text as it was written, in order and without overlaps. */
export function findPieces(text: string, pieces: string[]): { start: number; end: number }[] {
  const folded = foldText(text);
  let reached = 0;
  return pieces
    .map((piece) => ({ at: folded.indexOf(piece), length: piece.length }))
    .filter(({ at }) => at >= 0)
    .toSorted((a, b) => a.at - b.at)
    .flatMap(({ at, length }) => {
      const start = Math.max(reached, unfoldedLength(text, at));
      reached = Math.max(reached, unfoldedLength(text, at + length));
      return start < reached ? [{ start, end: reached }] : [];
    });
}
