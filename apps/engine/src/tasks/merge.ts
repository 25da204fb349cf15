import { existsSync } from 'node:fs';
import { excerpt, type JobResult, toStorable } from '@rumo/contract';
import { type Change, mergeChange, readyMark } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { findNewFailures } from '../worktrees/failures.ts';
import { asProjectJob, readWholeLog } from '../worktrees/project-command.ts';
import { changeOf, openWorktree, worktreeOf } from '../worktrees/task-worktree.ts';
import { checkChange, type Verdict } from './check-change.ts';
import { commitOnWorkstream } from './commit-on-workstream.ts';
import { returnFailure } from './return-failure.ts';

/** A maintainer's word covers the failures that they saw and those of the base, and none that merging has added. */
async function mayMerge(job: TaskJob, { check, baseLogId }: Verdict): Promise<boolean> {
  const seenLogId = job.task.acceptedFailure?.logId;
  if (check.exitCode === 0 || check.logId === seenLogId) return true;
  if (seenLogId === undefined || baseLogId === undefined) return false;
  const read = (logId: string): Promise<string> => readWholeLog(asProjectJob(job), logId);
  // The log that they saw is gone if a backup has been restored since.
  const known = [await read(baseLogId), await job.server.readLog(seenLogId).catch(() => '')];
  return findNewFailures(await read(check.logId), known).length === 0;
}

/** A merged task's worktree is removed. So what a person has edited there since the review is saved, and holds the merge up. */
async function holdForEdits(job: TaskJob, reviewed: Change): Promise<JobResult | null> {
  if (!existsSync(readyMark(worktreeOf(job, 'agent')))) return null;
  const commit = await openWorktree(job, reviewed);
  if (commit === reviewed.commit) return null;
  await job.writer.write({
    type: 'task.committed',
    payload: { ...reviewed, commit, conflicts: [] },
  });
  return { outcome: 'blocked', blocker: { code: 'worktree_edited', detail: '' } };
}

/** A conflict or a failed check goes back to the agent, with the merge to go on from. */
async function mergeReviewed(job: TaskJob, reviewed: Change): Promise<JobResult> {
  const { clone } = worktreeOf(job, 'agent');
  const tip = job.run.project.integrationCommit ?? reviewed.baseCommit;
  const { conflicts, explanation, ...merged } = await mergeChange(clone, reviewed, tip);
  const rebased =
    tip === reviewed.baseCommit ? undefined : { ...merged, conflicts: conflicts.map(toStorable) };
  // A check names this commit, and the agent may have to go on from it.
  await job.server.sendCommit(merged.commit);
  if (conflicts.length > 0) {
    const detail = toStorable(excerpt(explanation, 10_000));
    return { outcome: 'returned', reason: 'conflict', detail, rebased };
  }
  const verdict = await checkChange(job, merged);
  if (verdict && !(await mayMerge(job, verdict)))
    return { ...(await returnFailure(job, verdict)), rebased };
  const commit = await commitOnWorkstream(job, merged);
  await job.server.sendCommit(commit);
  const check = verdict
    ? { command: verdict.check.command, exitCode: verdict.check.exitCode, commit }
    : undefined;
  return { outcome: 'merged', baseCommit: tip, commit, check };
}

/** Makes the commit that puts the reviewed change on its workstream. Moving the tip is the API's part. */
export async function mergeTask(job: TaskJob): Promise<JobResult> {
  const reviewed = changeOf(job.task);
  const result = await mergeReviewed(job, reviewed);
  // A check can take minutes, so the worktree is looked at last.
  return (await holdForEdits(job, reviewed)) ?? result;
}
