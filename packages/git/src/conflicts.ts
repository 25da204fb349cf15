import { listChangedPaths } from './commits.ts';
import { searchFiles } from './search.ts';
import type { Snapshot } from './snapshot.ts';

/** A commit that holds a merge as git left it. Its first parent is our side, and its second theirs. */
export interface ConflictedMerge {
  commit: string;
  paths: string[];
}

export interface ConflictOutcome {
  path: string;
  /** Whose version the path has now. It is `unresolved` if it is neither's, and nobody has touched it. */
  kept: 'ours' | 'theirs' | 'both' | 'unresolved';
}

/** Those of `paths` that hold a marker as `mergeTrees` writes them. */
export async function findConflictMarkers(snapshot: Snapshot, paths: string[]): Promise<string[]> {
  const { matches } = await searchFiles(snapshot, {
    query: '^(<{7,}|>{7,}) [0-9a-f]{40}',
    regex: true,
  });
  return paths.filter((each) => matches.some((match) => match.path === each));
}

async function judgeMerge(
  { clone, commit }: Snapshot,
  merge: ConflictedMerge,
): Promise<ConflictOutcome[]> {
  const changedSince = async (suffix: string): Promise<Set<string>> =>
    new Set(await listChangedPaths(clone, { baseCommit: merge.commit + suffix, commit }));
  const [sinceOurs, sinceTheirs, sinceMerge] = await Promise.all([
    changedSince('^1'),
    changedSince('^2'),
    changedSince(''),
  ]);
  function whose(path: string): ConflictOutcome['kept'] {
    if (!sinceOurs.has(path)) return 'ours';
    if (!sinceTheirs.has(path)) return 'theirs';
    return sinceMerge.has(path) ? 'both' : 'unresolved';
  }
  return merge.paths.map((path) => ({ path, kept: whose(path) }));
}

/** What has become of each path that conflicted. One that conflicted twice counts as `both` only if it does for each time. */
export async function judgeConflicts(
  snapshot: Snapshot,
  merges: ConflictedMerge[],
): Promise<ConflictOutcome[]> {
  const byPath = new Map<string, ConflictOutcome>();
  for (const merge of merges) {
    for (const outcome of await judgeMerge(snapshot, merge))
      if (outcome.kept !== 'both' || !byPath.has(outcome.path)) byPath.set(outcome.path, outcome);
  }
  return [...byPath.values()];
}
