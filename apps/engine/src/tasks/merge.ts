import { excerpt, type JobResult, toStorable } from '@rumo/contract';
import { commitTree, haveSameFiles, mergeTrees } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { findNewFailures } from '../worktrees/failures.ts';
import { asProjectJob, readWholeLog } from '../worktrees/project-command.ts';
import { changeOf, worktreeOf } from '../worktrees/task-worktree.ts';
import { checkChange, type Verdict } from './check-change.ts';
import { returnFailure } from './return-failure.ts';

/** A maintainer's word covers the failures that they saw and those of the base, and none that merging has added. */
async function mayMerge(job: TaskJob, { check, baseLogId }: Verdict): Promise<boolean> {
  const seenLogId = job.task.acceptedFailure?.logId;
  if (check.exitCode === 0 || check.logId === seenLogId) return true;
  if (seenLogId === undefined || baseLogId === undefined) return false;
  const read = (logId: string): Promise<string> => readWholeLog(asProjectJob(job), logId);
  // The log that they saw is gone if a backup has been restored since.
  const known = [await read(baseLogId), await read(seenLogId).catch(() => '')];
  return findNewFailures(await read(check.logId), known).length === 0;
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

  const hasMoved = baseCommit !== reviewed.baseCommit;
  const commit = hasMoved
    ? await commitTree(clone, {
        tree,
        parents: [reviewed.commit, baseCommit],
        message: 'Merge the integration branch',
      })
    : reviewed.commit;
  const rebased = hasMoved
    ? { baseCommit, commit, conflicts: conflicts.map(toStorable) }
    : undefined;
  if (conflicts.length > 0) {
    const detail = toStorable(excerpt(explanation, 10_000));
    return { outcome: 'returned', reason: 'conflict', detail, rebased };
  }
  const verdict = await checkChange(job, { baseCommit, commit });
  if (verdict && !(await mayMerge(job, verdict)))
    return { ...(await returnFailure(job, verdict)), rebased };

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
