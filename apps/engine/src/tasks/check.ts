import type { JobResult } from '@rumo/contract';
import { findConflictMarkers, haveSameFiles, judgeConflicts } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { changeOf, openWorktree, worktreeOf } from '../worktrees/task-worktree.ts';
import { checkChange } from './check-change.ts';
import { returnFailure } from './return-failure.ts';

export async function checkTask(job: TaskJob): Promise<JobResult> {
  const { task, writer } = job;
  const { clone } = worktreeOf(job, 'agent');
  const { baseCommit } = changeOf(task);
  const commit = await openWorktree(job, changeOf(task));
  if (commit !== task.commit)
    await writer.write({ type: 'task.committed', payload: { baseCommit, commit, conflicts: [] } });

  const marked = task.conflict
    ? await findConflictMarkers({ clone, commit }, task.conflict.paths)
    : [];
  if (marked.length > 0)
    return { outcome: 'returned', reason: 'conflict_unresolved', detail: marked.join('\n') };

  const verdict = await checkChange(job, { baseCommit, commit });
  if (verdict && verdict.check.exitCode !== 0) return returnFailure(job, verdict);
  const conflicts = await judgeConflicts({ clone, commit }, task.conflictedMerges);
  const isUntouched =
    conflicts.some(({ kept }) => kept !== 'both') ||
    (await haveSameFiles(clone, commit, baseCommit));
  return { outcome: 'passed', isUntouched };
}
