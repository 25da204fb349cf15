import {
  type Change,
  commitScratch,
  commitTree,
  findForkPoints,
  isAncestor,
  listCommits,
} from './commits.ts';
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

/** One commit with the files of all of these, as git makes for a merge that has several bases. */
async function combine(clone: string, first: string, others: string[]): Promise<string> {
  let combined = first;
  for (const other of others) {
    const [base = first] = await findForkPoints(clone, first, other);
    const { tree } = await mergeTrees(clone, { base, ours: combined, theirs: other });
    combined = await commitScratch(clone, tree, first);
  }
  return combined;
}

/** The files from which the workstream and its branch have each gone their own way. */
async function findCommonFiles(clone: string, move: BranchMove): Promise<string> {
  const { integration, pushed, known } = move;
  // Only the tasks since then go onto a branch that was rewritten. The base is merged in again afterwards.
  if (known !== null && (await isRewritten(clone, move)))
    return combine(clone, known, [integration.baseCommit]);
  if (known !== null && !(await isAncestor(clone, known, integration.commit))) return known;
  const [first = integration.baseCommit, ...others] = await findForkPoints(
    clone,
    integration.commit,
    pushed,
  );
  return combine(clone, first, others);
}

/** People may have merged a newer base into the branch, or forced it back to an older one. */
async function findBaseAfter(clone: string, move: BranchMove, base: string): Promise<string> {
  const { baseCommit: before } = move.integration;
  const [theirs = before] = await findForkPoints(clone, move.pushed, base);
  return (await isRewritten(clone, move)) || (await isAncestor(clone, before, theirs))
    ? theirs
    : before;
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
  const since = await listCommits(clone, integration.commit, {
    without: [known, integration.baseCommit],
  });
  return replay(clone, since, { onto: pushed, result: merge.tree });
}

/**
 * Takes in what people pushed to the branch, and gives the workstream as it is then. `base` is where its
 * base branch is now. With conflicts, `commit` is the merge as git left it. No ref moves.
 */
export async function mergePushed(
  clone: string,
  move: BranchMove & { branch: string; base: string },
): Promise<Change & { conflicts: string[] }> {
  const { integration, pushed, known, branch } = move;
  const { commit: tip } = integration;
  if (!(await isRewritten(clone, move)) && (await isAncestor(clone, pushed, tip)))
    return { ...integration, conflicts: [] };
  const baseCommit = await findBaseAfter(clone, move, move.base);
  if (tip === known || (await isAncestor(clone, tip, pushed)))
    return { commit: pushed, baseCommit, conflicts: [] };

  const sides = { base: await findCommonFiles(clone, move), ours: tip, theirs: pushed };
  const { tree, conflicts } = await mergeTrees(clone, sides);
  const merge = { tree, message: `Merge what was pushed to ${branch}` };
  const commit = await (conflicts.length > 0
    ? commitTree(clone, { ...merge, parents: [tip, pushed] })
    : commitWithPushed(clone, move, merge));
  return { commit, baseCommit, conflicts };
}

/**
 * A commit with the files of `tip` that the branch can be fast-forwarded to from `known`. The tip itself
 * is none once its work has been copied onto a base that was rewritten, or that squashed a part of it.
 */
export async function joinToBranch(
  clone: string,
  { tip, known, branch }: { tip: string; known: string; branch: string },
): Promise<string> {
  if (await isAncestor(clone, known, tip)) return tip;
  return commitTree(clone, { tree: tip, parents: [tip, known], message: `Merge ${branch}` });
}
