import { type Commit, commitTree, haveSameFiles, isAncestor } from './commits.ts';
import { type BaseMove, findTaken, type Taken } from './find-taken.ts';
import { mergeTrees } from './merge.ts';
import { replay } from './replay.ts';

export interface BaseMerge extends Pick<Taken, 'since' | 'remaining'> {
  /** The workstream's next commit or, with conflicts, the merge as git left it, which is never delivered. */
  commit: string;
  conflicts: string[];
}

/**
 * Commits the merged files. Where the base has squashed or dropped commits that the workstream
 * holds, a merge commit would bring those back, so the remaining work is copied on top of the base instead.
 */
async function commitMerge(
  clone: string,
  { integration, base, mayRewrite }: BaseMove,
  { remaining, isCopied }: Taken,
  merge: { tree: string; message: string },
): Promise<string> {
  if (!isCopied && !mayRewrite && (await isAncestor(clone, integration.baseCommit, base)))
    return commitTree(clone, { ...merge, parents: [integration.commit, base] });
  if (remaining.length > 0) return replay(clone, remaining, { onto: base, result: merge.tree });
  const isBase = await haveSameFiles(clone, merge.tree, base);
  return isBase ? base : commitTree(clone, { ...merge, parents: [base] });
}

/** Brings a workstream up to the base. No ref moves. */
export async function mergeBaseBranch(
  clone: string,
  move: BaseMove & { baseBranch: string },
): Promise<BaseMerge> {
  const { integration, base, baseBranch } = move;
  const taken = await findTaken(clone, move);
  const { since } = taken;
  const clean = (commit: string, remaining: Commit[]): BaseMerge => ({
    commit,
    conflicts: [],
    since,
    remaining,
  });
  if (await isAncestor(clone, integration.commit, base)) return clean(base, []);
  const hasOnlyAdvanced = await isAncestor(clone, integration.baseCommit, base);
  if (hasOnlyAdvanced && (await isAncestor(clone, base, integration.commit)))
    return clean(integration.commit, taken.remaining);

  const { tree, conflicts } = await mergeTrees(clone, {
    base: since,
    ours: integration.commit,
    theirs: base,
  });
  const merge = { tree, message: `Merge ${baseBranch}` };
  if (conflicts.length > 0) {
    const commit = await commitTree(clone, { ...merge, parents: [integration.commit, base] });
    return { commit, conflicts, since, remaining: taken.remaining };
  }
  // A task that undoes a delivered one adds nothing to the base today, but will once that delivery is merged.
  const undoesItself =
    taken.remaining.length > 0 && (await haveSameFiles(clone, integration.commit, since));
  if (!undoesItself && (await haveSameFiles(clone, tree, base))) return clean(base, []);
  return clean(await commitMerge(clone, move, taken, merge), taken.remaining);
}

/** The workstream's next commit, once a task has resolved its conflicts with the base. */
export async function commitResolvedBase(
  clone: string,
  move: BaseMove,
  resolution: { tree: string; message: string },
): Promise<string> {
  return commitMerge(clone, move, await findTaken(clone, move), resolution);
}
