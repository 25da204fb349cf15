import type { DiffLine, Hunk } from './parse-patch.ts';

/** Lines of the file as it is after the change, both ends included. */
export interface Span {
  from: number;
  /** `Infinity` for the end of a file that has not been read yet. */
  to: number;
}

/** Unchanged lines that are not shown. */
export interface Gap extends Span {
  /** Whether lines are shown before it, and after it. */
  hasBefore: boolean;
  hasAfter: boolean;
  /** Git's name for where the next hunk is, such as its function. */
  heading: string;
}

/** `key` stays the same while a gap shrinks. */
export type Part = { key: string } & ({ lines: DiffLine[]; isContext: boolean } | { gap: Gap });

/** What git puts around each change. A hunk that ends with fewer ends the file. */
const linesAround = 3;

export function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function mayGoOn({ lines }: Hunk): boolean {
  return lines
    .slice(-linesAround)
    .every(({ kind, lacksNewline }) => kind === 'kept' && !lacksNewline);
}

/** Cuts a span where `wanted` begins and ends. */
function cut({ from, to }: Span, wanted: Span[]): (Span & { isShown: boolean })[] {
  const pieces: (Span & { isShown: boolean })[] = [];
  let next = from;
  for (const span of wanted.toSorted((a, b) => a.from - b.from)) {
    const [first, last] = [Math.max(span.from, next), Math.min(span.to, to)];
    if (first > last) continue;
    const previous = pieces.at(-1);
    if (first > next) pieces.push({ from: next, to: first - 1, isShown: false });
    if (first === next && previous) previous.to = last;
    else pieces.push({ from: first, to: last, isShown: true });
    next = last + 1;
  }
  return next <= to ? [...pieces, { from: next, to, isShown: false }] : pieces;
}

/** The hunks of a file that is on both sides, with the `wanted` lines of its `text` between them, and gaps for the rest. */
export function addContext(hunks: Hunk[], text: string[] | undefined, wanted: Span[]): Part[] {
  const parts: Part[] = [];
  const next = { old: 1, new: 1 };

  function fill(to: number, index: number): void {
    const shift = next.old - next.new;
    let gaps = 0;
    for (const { isShown, ...span } of cut({ from: next.new, to }, text ? wanted : [])) {
      if (isShown && text) {
        const lines = text.slice(span.from - 1, span.to).map((each, offset): DiffLine => {
          const number = span.from + offset;
          return { kind: 'kept', text: each, old: number + shift, new: number };
        });
        parts.push({ key: `context ${span.from}`, lines, isContext: true });
      } else {
        const gap = {
          ...span,
          hasBefore: span.from > 1,
          hasAfter: index < hunks.length || span.to < to,
          heading: span.to === to ? (hunks[index]?.heading ?? '') : '',
        };
        parts.push({ key: `gap ${index} ${gaps++}`, gap });
      }
    }
  }

  for (const [index, { lines }] of hunks.entries()) {
    fill((lines.find((line) => line.new !== undefined)?.new ?? 1) - 1, index);
    parts.push({ key: `hunk ${index}`, lines, isContext: false });
    for (const side of ['old', 'new'] as const)
      next[side] = (lines.findLast((line) => line[side] !== undefined)?.[side] ?? 0) + 1;
  }
  const last = hunks.at(-1);
  if (!last || mayGoOn(last)) fill(text?.length ?? Infinity, hunks.length);
  return parts;
}
