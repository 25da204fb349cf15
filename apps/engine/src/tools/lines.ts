import { excerpt } from '@rumo/contract';
import type { TextFile } from '@rumo/git';

const maxLineCharacters = 2000;

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

const piece = new RegExp(
  `.{1,${maxLineCharacters - 1}}(?:[\\s,]|$)|.{1,${maxLineCharacters / 2}}`,
  'gsu',
);

/** Breaks each line that would be shown only in part, where it can after a space or a comma. */
export function breakLongLines(text: string): string {
  return text
    .split('\n')
    .map((line) => (line.length > maxLineCharacters ? line.match(piece)?.join('\n') : line))
    .join('\n');
}

/** As a model is shown a file's lines, the first of which is line `first`. */
export function numberLines(lines: string[], first: number): string[] {
  return lines.map((line, index) => {
    const shown = excerpt(line, maxLineCharacters);
    const rest =
      shown === line ? '' : ` [The line has ${line.length} characters. search shows any part.]`;
    return `${first + index}\t${shown}${rest}`;
  });
}

export function describeEncoding({ encoding }: TextFile): string {
  if (encoding.startsWith('utf-16')) return ' (stored as UTF-16)';
  return encoding === 'unknown'
    ? ' (not UTF-8, and its encoding is unknown. It is shown as Latin-1, so letters outside ASCII may be wrong)'
    : '';
}
