import { listFiles, type Snapshot } from '@rumo/git';
import { z } from 'zod';
import { defineTool, linesThatFit, shortText, ToolRefusal } from './tool.ts';

/** Paths cut to `depth` parts, with each folder at that depth standing for the files under it. */
function outlineAt(paths: string[][], depth: number): string[] {
  const counts = new Map<string, number>();
  for (const parts of paths) {
    const name = parts.slice(0, depth).join('/') + (parts.length > depth ? '/' : '');
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) =>
    name.endsWith('/') ? `${name} (${count} files)` : name,
  );
}

/** The files under a folder, as deep as `maxLines` allows, without those names at the root that are `leftOut`. */
export async function outlineFiles(
  snapshot: Snapshot,
  folder: string,
  maxLines: number,
  leftOut: string[] = [],
): Promise<string> {
  const entries = await listFiles(snapshot, folder);
  const paths = entries
    .map(({ path, isSubmodule }) => (isSubmodule ? `${path} (submodule)` : path).split('/'))
    .filter(([name = '']) => !leftOut.includes(name));

  let lines = outlineAt(paths, 1);
  for (let depth = 2; paths.some((parts) => parts.length >= depth); depth += 1) {
    const deeper = outlineAt(paths, depth);
    if (deeper.length > maxLines && lines.length > 1) break;
    lines = deeper;
  }
  const shown = linesThatFit(lines, maxLines);
  return [
    ...shown,
    ...(shown.length < lines.length ? [`[${lines.length - shown.length} more]`] : []),
  ].join('\n');
}

export const listFilesTool = defineTool({
  description:
    'List the files of the repository, or of one folder. Large folders are shown as a count.',
  input: z.object({
    path: shortText.default('.').describe('A folder, from the root of the repository'),
  }),
  async run(snapshot: Snapshot, { path }) {
    const outline = await outlineFiles(snapshot, path, 400);
    if (outline === '') throw new ToolRefusal(`There is nothing at ${path}.`);
    return outline;
  },
});
