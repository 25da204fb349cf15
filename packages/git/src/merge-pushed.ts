import { type Change, commitTree, findForkPoint, isAncestor, listCommits } from './commits.ts';
import { mergeTrees } from './merge.ts';
import { replay } from './replay.ts';

/** A workstream, and what has become of its branch in the source. */
export interface BranchMove {
  integration: Change;
  /** Where the branch is now. */
  pushed: string;
  /** Where it was when the workstream last took it in or delivered to it. */
  known: string | null;
}

/** Whether someone has force-pushed the branch. */
export async function isRewritten(clone: string, { known, pushed }: BranchMove): Promise<boolean> {
  return known !== null && !(await isAncestor(clone, known, pushed));
}

/**
 * The workstream's next commit, which has the files of `tree`. After a force-push a merge commit would bring
 * back the commits that were pushed away, so the work since then is copied on top of the branch instead.
 */
export async function commitWithPushed(
  clone: string,
  move: BranchMove,
  merge: { tree: string; message: string },
): Promise<string> {
  const { integration, pushed, known } = move;
  if (known === null || !(await isRewritten(clone, move)))
    return commitTree(clone, { ...merge, parents: [integration.commit, pushed] });

  const { commit, baseCommit } = integration;
  const since = await listCommits(clone, commit, { without: [known, baseCommit] });
  const copied = await replay(clone, since, { onto: pushed, result: merge.tree });
  if (await isAncestor(clone, baseCommit, copied)) return copied;
  return commitTree(clone, { ...merge, parents: [copied, baseCommit] });
}

/** Takes in what people pushed to the branch. With conflicts, `commit` is the merge as git left it. No ref moves. */
export async function mergePushed(
  clone: string,
  move: BranchMove & { branch: string },
): Promise<{ commit: string; conflicts: string[] }> {
  const { integration, pushed, known, branch } = move;
  const { commit: tip } = integration;
  const wasRewritten = await isRewritten(clone, move);
  if (!wasRewritten && (await isAncestor(clone, pushed, tip)))
    return { commit: tip, conflicts: [] };
  if (tip === known || (await isAncestor(clone, tip, pushed)))
    return { commit: pushed, conflicts: [] };

  const isKnownShared = known !== null && !wasRewritten && (await isAncestor(clone, known, tip));
  const forkPoint =
    known === null || isKnownShared ? await findForkPoint(clone, tip, pushed) : known;
  const base = forkPoint ?? integration.baseCommit;
  const { tree, conflicts } = await mergeTrees(clone, { base, ours: tip, theirs: pushed });
  const merge = { tree, message: `Merge what was pushed to ${branch}` };
  const commit =
    conflicts.length > 0
      ? await commitTree(clone, { ...merge, parents: [tip, pushed] })
      : await commitWithPushed(clone, move, merge);
  return { commit, conflicts };
}
