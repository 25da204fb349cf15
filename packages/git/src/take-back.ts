import {
  type Author,
  type Change,
  type Commit,
  commitTree,
  haveSameFiles,
  isSameCommit,
  listCommits,
} from './commits.ts';
import { type Merge, mergeTrees } from './merge.ts';

export interface TakenBack {
  /** The workstream's next commit. With conflicts, it is the one that it has. */
  commit: string;
  conflicts: string[];
  /** The commit has left the history, where otherwise a new one undoes it. */
  isDropped: boolean;
}

function undo(
  clone: string,
  { commit, parents: [before = commit] }: Commit,
  from: string,
): Promise<Merge> {
  return mergeTrees(clone, { base: commit, ours: before, theirs: from });
}

/** Copies the later commits as if the first had never been. It gives `null` if one of them builds on it. */
async function dropFirst(clone: string, first: Commit, later: Commit[]): Promise<string | null> {
  let [tip = first.commit] = first.parents;
  for (const each of later) {
    const { tree, conflicts } = await undo(clone, first, each.commit);
    if (conflicts.length > 0) return null;
    tip = await commitTree(clone, { ...each, tree, parents: [tip, ...each.parents.slice(1)] });
  }
  return tip;
}

/** Takes one of a workstream's commits, or the copy that it has of it, back out. No ref moves. */
export async function takeBack(
  clone: string,
  options: {
    integration: Change;
    commit: string;
    /** The commits that have left Rumo. What they hold is undone by a new commit, and the rest is dropped. */
    published: string[];
    author: Author | null;
  },
): Promise<TakenBack> {
  const { integration, published, author } = options;
  const { commit: tip, baseCommit } = integration;
  const [original] = await listCommits(clone, options.commit, { limit: 1 });
  if (!original) throw new Error(`${options.commit} has no commit of its own`);

  const without = [baseCommit, ...published];
  const unpublished = await listCommits(clone, tip, { without, withMerges: true });
  const index = unpublished.findLastIndex((each) => isSameCommit(each, original));
  const copy = unpublished[index];
  const dropped = copy && (await dropFirst(clone, copy, unpublished.slice(index + 1)));
  if (dropped) return { commit: dropped, conflicts: [], isDropped: true };

  const { tree, conflicts } = await undo(clone, copy ?? original, tip);
  if (conflicts.length > 0 || (await haveSameFiles(clone, tree, tip)))
    return { commit: tip, conflicts, isDropped: false };
  const message = `Revert "${original.subject}"`;
  const commit = await commitTree(clone, { tree, parents: [tip], message, author });
  return { commit, conflicts, isDropped: false };
}
