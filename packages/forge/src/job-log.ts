import { stripVTControlCharacters } from 'node:util';

const mostLines = 150;
const mostCharacters = 12_000;

/** What the runners put around a job's own output: GitLab's sections and streams, and everyone's times. */
const sectionMarker = /section_(?:start|end):\d+:[^\r\n]*\r/g;
const timestamp = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z (?:[\da-f]{2}[OE][ +])?/;

/** A terminal shows only what follows the last carriage return, which is how progress bars move. */
const asShown = (line: string): string => line.trimEnd().split('\r').at(-1) ?? '';

/** The end of a job's log, as plain text. */
export function endOfLog(log: string | null): string | null {
  const lines = stripVTControlCharacters(log ?? '')
    .replace(sectionMarker, '')
    .replaceAll('\0', '')
    .trimEnd()
    .split('\n')
    .map((line) => asShown(line.replace(timestamp, '')));
  // On GitHub, pages of cleaning up follow the step that failed.
  const end = lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || lines.length;
  const text = lines.slice(0, end).slice(-mostLines).join('\n');
  return text.slice(-mostCharacters).toWellFormed().trim() || null;
}
