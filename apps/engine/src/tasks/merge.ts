import { excerpt, type JobResult, toStorable } from '@rumo/contract';
import { commitTree, haveSameFiles, mergeTrees } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { findCheckFailure } from './check.ts';
import { changeOf, worktreeOf } from '../worktrees/task-worktree.ts';

/** Whether today's check has passed on the task's commit, set up from that same commit. */
function wasFullyChecked({ task, run: { project } }: TaskJob): boolean {
  const { check, commit, hasHadNetwork } = task;
  const hasPassed =
    check?.exitCode === 0 && check.commit === commit && check.command === project.checkCommand;
  return hasPassed && (project.setupCommand === null || hasHadNetwork);
}

/**
 * Makes the one commit that puts the reviewed change on the integration branch. Moving the branch is
 * the API's part. A conflict or a failed check goes back to the agent, with the merge to go on from.
 */
export async function mergeTask(job: TaskJob): Promise<JobResult> {
  const { task, run } = job;
  const { clone } = worktreeOf(job, 'agent');
  const reviewed = changeOf(task);
  const baseCommit = run.project.integrationCommit ?? reviewed.baseCommit;
  const { tree, conflicts, explanation } = await mergeTrees(clone, {
    base: reviewed.baseCommit,
    ours: reviewed.commit,
    theirs: baseCommit,
  });

  const hasPassed = wasFullyChecked(job);
  if (conflicts.length > 0 || !hasPassed || !(await haveSameFiles(clone, tree, reviewed.commit))) {
    const commit = await commitTree(clone, {
      tree,
      parents: [reviewed.commit, baseCommit],
      message: 'Merge the integration branch',
    });
    const rebased = { baseCommit, commit, conflicts: conflicts.map(toStorable) };
    if (conflicts.length > 0)
      return {
        outcome: 'returned',
        reason: 'conflict',
        detail: toStorable(excerpt(explanation, 10_000)),
        rebased,
      };
    const detail = await findCheckFailure(job, { commit, setUpAt: commit });
    if (detail !== null) return { outcome: 'returned', reason: 'check_failed', detail, rebased };
  }

  const changesNothing =
    task.incomingBase === null && (await haveSameFiles(clone, tree, baseCommit));
  const parents = task.incomingBase === null ? [baseCommit] : [baseCommit, task.incomingBase];
  const message = `${task.title}\n\n${task.description}`;
  return {
    outcome: 'merged',
    baseCommit,
    commit: changesNothing ? baseCommit : await commitTree(clone, { tree, parents, message }),
  };
}
