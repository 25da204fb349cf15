import type { TreeEntry } from '@rumo/git';
import picomatch from 'picomatch';
import { z } from 'zod';
import type { Repository } from './repository.ts';
import { defineTool, linesThatFit, shortText, ToolRefusal } from './tool.ts';

const maxListedLines = 400;
/** Past this, a listing goes no deeper, and counts the files of each folder instead. */
const maxDetailedLines = 150;
const maxLinesAfterMiss = 30;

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

function withCount(lines: string[], maxLines: number): string {
  const shown = linesThatFit(lines, maxLines);
  const rest = shown.length < lines.length ? [`[${lines.length - shown.length} more]`] : [];
  return [...shown, ...rest].join('\n');
}

/** The files, as deep as `maxLines` allows. */
export function outlineFiles(entries: readonly TreeEntry[], maxLines: number): string {
  const paths = entries.map(({ path, isSubmodule }) =>
    (isSubmodule ? `${path} (submodule)` : path).split('/'),
  );

  let lines = outlineAt(paths, 1);
  for (let depth = 2; paths.some((parts) => parts.length >= depth); depth += 1) {
    const deeper = outlineAt(paths, depth);
    if (deeper.length > Math.min(maxLines, maxDetailedLines) && lines.length > 1) break;
    lines = deeper;
  }
  return withCount(lines, maxLines);
}

/** It shows what there is instead, so that a wrong guess is no dead end. */
export async function noSuchPath(repository: Repository, path: string): Promise<ToolRefusal> {
  const outline = outlineFiles(await repository.list('.'), maxLinesAfterMiss);
  return new ToolRefusal(`There is no file in or at ${path}. The repository holds:\n${outline}`);
}

/** A pattern counts from the root or from the folder, and one without a slash matches a name at any depth. */
function matching(entries: readonly TreeEntry[], glob: string, folder: string): string[] {
  const isMatch = picomatch(glob.normalize().replace(/^\.?\//, ''), {
    dot: true,
    basename: !glob.includes('/'),
  });
  const start = folder === '.' ? 0 : folder.normalize().length + 1;
  return entries
    .map(({ path }) => path)
    .filter((path) => isMatch(path.normalize()) || isMatch(path.normalize().slice(start)));
}

export const listFilesTool = defineTool({
  description:
    'List the files of the repository, or of one folder. Large folders are shown as a count.',
  input: z.object({
    path: shortText.optional().describe('A folder. By default, all of them'),
    glob: shortText.trim().optional().describe('Only the files that match this pattern'),
  }),
  effect: 'read',
  async run(repository: Repository, { path, glob }) {
    const folder = await repository.locate(path);
    const entries = await repository.list(folder);
    if (entries.length === 0) throw await noSuchPath(repository, folder);
    if (!glob) return outlineFiles(entries, maxListedLines);
    return (
      withCount(matching(entries, glob, folder), maxListedLines) ||
      `None of the ${entries.length} files that are listed here matches ${glob}.`
    );
  },
});
