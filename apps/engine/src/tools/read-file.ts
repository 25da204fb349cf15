import type { TextFile } from '@rumo/git';
import { z } from 'zod';
import { describeEncoding, linesOf, numberLines } from './lines.ts';
import { readPicture } from './read-picture.ts';
import type { Repository } from './repository.ts';
import { defineTool, filePath, lineNumber, linesThatFit, ToolRefusal } from './tool.ts';

const maxLines = 600;

/** The lines that were asked for, as far as the file has them. */
export function selectLines(
  file: TextFile,
  { startLine = 1, endLine }: { startLine?: number; endLine?: number },
): { all: string[]; first: number; last: number } {
  const all = linesOf(file.text);
  const first = Math.max(1, Math.floor(startLine));
  if (first > all.length) throw new ToolRefusal(`${file.path} has only ${all.length} lines.`);
  const last = endLine !== undefined && endLine >= first ? Math.floor(endLine) : all.length;
  return { all, first, last: Math.min(last, all.length) };
}

/** Only where Rumo has cut what was asked for: a model takes this for an order. */
export function goOnAfter(last: number, wantedLast: number): string[] {
  return last < wantedLast ? [`[Go on with startLine ${last + 1}.]`] : [];
}

export function showLines(
  file: TextFile,
  range: { startLine?: number; endLine?: number },
  onShown?: (lines: string[]) => void,
): string {
  if (file.text === '') return `${file.path} is empty.`;
  const { all, first, last: wantedLast } = selectLines(file, range);
  const shown = linesThatFit(
    numberLines(all.slice(first - 1, wantedLast).slice(0, maxLines), first),
  );
  const last = first + shown.length - 1;
  onShown?.(all.slice(first - 1, last));
  const heading = `${file.path}, lines ${first}-${last} of ${all.length}${describeEncoding(file)}`;
  return [heading, ...shown, ...goOnAfter(last, wantedLast)].join('\n');
}

export const readFileInput = z.object({
  path: filePath,
  startLine: lineNumber,
  endLine: lineNumber,
});

export const readFileTool = defineTool({
  description: `Read a text file, with line numbers, or look at a picture. Give only the path to get all of it, up to ${maxLines} lines.`,
  input: readFileInput,
  effect: 'read',
  async run(repository: Repository, { path, ...range }) {
    const located = await repository.locate(path);
    const picture = await readPicture(repository, located);
    if (picture) return picture;
    const file = await repository.read(located);
    return showLines(file, range, (lines) => repository.markAsRead?.(file.path, lines));
  },
});
