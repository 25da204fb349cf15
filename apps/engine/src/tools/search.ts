import { excerpt } from '@rumo/contract';
import { searchFiles, type Snapshot } from '@rumo/git';
import { z } from 'zod';
import { defineTool, linesThatFit, shortText } from './tool.ts';

const maxMatches = 100;

export const searchTool = defineTool({
  description:
    'Find the lines that hold some text, in any letter case. Use one word or identifier, not a sentence.',
  input: z.object({
    query: shortText.trim().min(1),
    path: shortText.optional().describe('Search only this folder or file'),
    regex: z
      .boolean()
      .optional()
      .describe('Treat the query as a POSIX extended regular expression'),
  }),
  async run(snapshot: Snapshot, { query, path, regex }) {
    const { matches, truncated } = await searchFiles(snapshot, { query, under: path, regex });
    const shown = linesThatFit(
      matches.map((match) => `${match.path}:${match.line}: ${excerpt(match.text.trim(), 200)}`),
      maxMatches,
    );
    if (truncated || shown.length < matches.length)
      shown.push('[There are more matches. Narrow the query or the path.]');
    return shown.join('\n') || 'No line matches.';
  },
});
