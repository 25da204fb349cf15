import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { limits } from '@rumo/contract';
import { z } from 'zod';
import { defineTool, shortText, ToolRefusal } from './tool.ts';
import { locateFile, saveFile, type Workbench } from './worktree-file.ts';

export const editFileTool = defineTool({
  description:
    'Replace text in a file. oldText must be there exactly once, without the line numbers that read_file adds.',
  input: z.object({
    path: shortText.describe('The file, from the root of the repository'),
    oldText: z.string().min(1),
    newText: z.string(),
    replaceAll: z.boolean().optional().describe('Replace every occurrence'),
  }),
  isAnswer: true,
  async run(bench: Workbench, { path, oldText, newText, replaceAll }) {
    const target = locateFile(bench.place, path);
    const { name, file } = target;
    if (!target.exists)
      throw new ToolRefusal(`There is no file ${name}. Create it with write_file.`);
    if ((await stat(file)).size > limits.fileBytes)
      throw new ToolRefusal(`${name} is too large to edit. Use a command.`);
    const bytes = await readFile(file);
    if (!isUtf8(bytes))
      throw new ToolRefusal(
        `${name} is not UTF-8 text, and editing it would damage it. Use a command.`,
      );

    const text = bytes.toString();
    // read_file hides carriage returns, so the model's text has none.
    const asInFile = (part: string): string =>
      /(?<!\r)\n/.test(text) || !text.includes('\r\n') ? part : part.replace(/\r?\n/g, '\r\n');
    const pieces = text.split(asInFile(oldText));
    if (pieces.length === 1)
      throw new ToolRefusal(`oldText is not in ${name}. Read the file, and copy the text exactly.`);
    if (pieces.length > 2 && !replaceAll) {
      throw new ToolRefusal(
        `oldText is in ${name} ${pieces.length - 1} times. Include more of the lines around it, or set replaceAll.`,
      );
    }
    return saveFile(bench, target, pieces.join(asInFile(newText)));
  },
});
