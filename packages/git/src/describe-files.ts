import { git } from './run-git.ts';

export async function treeOf(clone: string, commit: string): Promise<string> {
  return (await git(clone, ['rev-parse', `${commit}^{tree}`])).trim();
}

/** The tree with no files. Its id depends on the repository's hash function. */
export async function emptyTree(clone: string): Promise<string> {
  return (await git(clone, ['mktree'])).trim();
}

/** The names, modes and blob ids of the files that `isWanted` picks: text that changes whenever one of them does. */
export async function describeFiles(
  clone: string,
  commit: string,
  isWanted: (path: string) => boolean,
): Promise<string> {
  const entries = (await git(clone, ['ls-tree', '-r', '-z', commit])).split('\0').filter(Boolean);
  return entries.filter((entry) => isWanted(entry.slice(entry.indexOf('\t') + 1))).join('\0');
}
