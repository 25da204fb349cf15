import { readLog, type Snapshot } from '@rumo/git';
import { z } from 'zod';
import { defineTool, shortText } from './tool.ts';

export const gitLogTool = defineTool({
  description: 'List the 30 latest commits of the repository, or those that touched one path.',
  input: z.object({ path: shortText.optional() }),
  run: async (snapshot: Snapshot, { path }) =>
    (await readLog(snapshot, { under: path, count: 30 })) || 'No commit touches this path.',
});
