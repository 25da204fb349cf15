import { searchFiles } from './search.ts';
import { listFiles, oncePerCommit, type Snapshot } from './snapshot.ts';

async function readMissingContent(
  snapshot: Snapshot,
): Promise<{ submodules: string[]; filters: string[] }> {
  const entries = await listFiles(snapshot);
  const filters = new Set<string>();
  for (const entry of entries.filter((each) => /(^|\/)\.gitattributes$/.test(each.path))) {
    const { matches } = await searchFiles(snapshot, {
      query: '^[^#].*[[:space:]]filter=',
      regex: true,
      under: entry.path,
    });
    for (const { text } of matches) filters.add(/\sfilter=(\S*)/i.exec(text)?.[1] ?? '');
  }
  return {
    submodules: entries.filter((entry) => entry.isSubmodule).map((entry) => entry.path),
    filters: [...filters],
  };
}

/** A worktree leaves submodules empty, and has filtered files as they are stored: for Git LFS, as pointers. */
export const findMissingContent = oncePerCommit(readMissingContent);
