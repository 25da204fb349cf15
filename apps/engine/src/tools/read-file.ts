import { excerpt, limits } from '@rumo/contract';
import { readFile, type Snapshot } from '@rumo/git';
import { z } from 'zod';
import { defineTool, linesThatFit, shortText, ToolRefusal } from './tool.ts';

const maxLines = 600;
const maxLineCharacters = 2000;
const lineNumber = z.coerce.number().optional();

export const readFileTool = defineTool({
  description: 'Read a text file, with line numbers. A long file comes in parts.',
  input: z.object({
    path: shortText.describe('The file, from the root of the repository'),
    startLine: lineNumber,
    endLine: lineNumber,
  }),
  async run(snapshot: Snapshot, { path, startLine = 1, endLine }) {
    const file = await readFile(snapshot, path, limits.fileBytes);
    const all = file.text.replace(/\r?\n$/, '').split(/\r?\n/);
    const first = Math.max(1, Math.floor(startLine));
    if (first > all.length) throw new ToolRefusal(`${file.path} has only ${all.length} lines.`);

    const wanted = all.slice(
      first - 1,
      endLine !== undefined && endLine >= first ? endLine : undefined,
    );
    const shown = linesThatFit(
      wanted
        .slice(0, maxLines)
        .map((line, index) => `${first + index}\t${excerpt(line, maxLineCharacters)}`),
      maxLines,
    );
    const last = first + shown.length - 1;
    const more = last < all.length ? [`[Go on with startLine ${last + 1}.]`] : [];
    return [`${file.path}, lines ${first}-${last} of ${all.length}`, ...shown, ...more].join('\n');
  },
});
