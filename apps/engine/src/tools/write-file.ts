import { z } from 'zod';
import { defineTool, shortText } from './tool.ts';
import { locateFile, saveFile, type Workbench } from './worktree-file.ts';

export const writeFileTool = defineTool({
  description: 'Create a file, or replace all of one. Missing folders are made.',
  input: z.object({
    path: shortText.describe('The file, from the root of the repository'),
    content: z.string(),
  }),
  isAnswer: true,
  run: (bench: Workbench, { path, content }) =>
    saveFile(bench, locateFile(bench.place, path), content),
});
