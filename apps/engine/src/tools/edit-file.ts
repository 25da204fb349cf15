import { excerpt } from '@rumo/contract';
import { z } from 'zod';
import { changeFile } from './change-file.ts';
import { type DevContext, markAsKnown } from './dev-context.ts';
import { withoutCarriageReturns } from '@rumo/git';
import { linesOf, numberLines } from './lines.ts';
import { findNearest } from './nearest-lines.ts';
import { defineTool, filePath, ToolRefusal } from './tool.ts';
import { readWorktreeFile } from './worktree-repository.ts';

const linesAround = 2;
const maxShownLines = 30;
const maxShownPlaces = 5;

/** `count` lines from the index `start`, with their neighbours. */
function showLines(text: string, start: number, count: number): string {
  const first = Math.max(0, start - linesAround);
  const end = start + Math.min(count, maxShownLines) + linesAround;
  return numberLines(linesOf(text).slice(first, end), first + 1).join('\n');
}

const countBreaks = (text: string): number => text.split('\n').length - 1;

/** For a near miss, such as one character that only looks like another. */
function describeDifference(lines: string[], start: number, wanted: string[]): string {
  const index = wanted.findIndex((line, at) => !lines[start + at]?.includes(line.trim()));
  const [present = '', given = ''] = [lines[start + index]?.trim(), wanted[index]?.trim()];
  const alike = given.split('').findIndex((unit, at) => unit !== present[at]);
  if (alike < given.length / 4) return '';
  const rest = (line: string): string => JSON.stringify(excerpt(line.slice(alike), 20));
  return `In line ${start + index + 1}, the file has ${rest(present)} where you have ${rest(given)}. `;
}

function notFound(name: string, text: string, oldText: string): ToolRefusal {
  if (text === '') return new ToolRefusal(`${name} is empty. Fill it with write_file.`);
  const wanted = linesOf(oldText.trim().replace(/^\d+\t/gm, ''));
  const lines = linesOf(text);
  const start = findNearest(lines, wanted);
  return new ToolRefusal(
    `Nothing was changed: oldText is not in ${name}. ${describeDifference(lines, start, wanted)}The nearest lines are below. Call edit_file again with a short oldText, copied exactly from the file without the line numbers.\n${showLines(text, start, wanted.length)}`,
  );
}

function ambiguous(name: string, text: string, pieces: string[], oldText: string): ToolRefusal {
  const lines = linesOf(text);
  const places = pieces.slice(1, maxShownPlaces + 1).flatMap((_, index) => {
    const line = countBreaks(pieces.slice(0, index + 1).join(oldText));
    return numberLines(lines.slice(line, line + 1), line + 1);
  });
  return new ToolRefusal(
    `Nothing was changed: oldText is in ${name} ${pieces.length - 1} times. Make it longer, so that it fits only the place that you mean, or set replaceAll.\n${[...new Set(places)].join('\n')}`,
  );
}

export const editFileTool = defineTool({
  description: 'Change a part of a file, by replacing one piece of its text with another.',
  input: z.object({
    path: filePath,
    oldText: z
      .string()
      .min(1)
      .describe(
        'Text that is in the file exactly once. Copy it from read_file, without line numbers.',
      ),
    newText: z.string().describe('What takes its place'),
    replaceAll: z.boolean().optional().describe('Replace every occurrence'),
  }),
  effect: 'change',
  async run(context: DevContext, input) {
    const name = await context.repository.locate(input.path);
    const before = await readWorktreeFile(context.worktree.workFolder.folder, name);
    if (!before) {
      // A read names the files that a wrong path could mean, and takes the only one. An edit never guesses.
      const { path } = await context.repository.read(name);
      throw new ToolRefusal(`There is no file ${name}. It could mean ${path}.`);
    }
    const text = withoutCarriageReturns(before.text);
    const oldText = withoutCarriageReturns(input.oldText);
    const newText = withoutCarriageReturns(input.newText);

    const pieces = text.split(oldText);
    if (pieces.length === 1) throw notFound(name, text, oldText);
    if (pieces.length > 2 && !input.replaceAll) throw ambiguous(name, text, pieces, oldText);
    if (oldText === newText)
      throw new ToolRefusal('Nothing was changed: oldText and newText are the same.');

    const after = pieces.join(newText);
    const warning = await changeFile(context, { name, before, text: after });
    markAsKnown(context.knownLines, name, linesOf(newText));
    const where = pieces.length > 2 ? ` in ${pieces.length - 1} places. The first` : '. That part';
    const shown = showLines(after, countBreaks(pieces[0] ?? ''), countBreaks(newText) + 1);
    return `Edited ${name}${where} now reads:\n${shown}${warning}`;
  },
});
