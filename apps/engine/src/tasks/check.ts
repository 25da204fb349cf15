import { FailureError, type JobResult } from '@rumo/contract';
import { findConflictMarkers, haveSameFiles, removeWorkFolder } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { describeOutcome } from '../worktrees/describe-outcome.ts';
import { approveProjectCommand, runProjectCommand } from '../worktrees/project-command.ts';
import { buildWorktree, changeOf, openWorktree, worktreeOf } from '../worktrees/task-worktree.ts';

/**
 * Runs the project's check on a commit, and gives what it said if it failed. It gets a worktree of
 * its own, so that nothing the agent left outside the commit can make it pass.
 */
export async function findCheckFailure(
  job: TaskJob,
  { commit, setUpAt }: { commit: string; setUpAt: string },
): Promise<string | null> {
  const { checkCommand: command } = job.run.project;
  if (command === null) return null;
  // Waiting starts the job over, so it had better come before the set-up.
  await approveProjectCommand(job, command);
  const place = worktreeOf(job, 'check');
  try {
    await buildWorktree(job, place, { head: commit, setUpAt });
    const outcome = await runProjectCommand(job, place, { purpose: 'check', command, commit });
    return outcome.exitCode === 0 ? null : `$ ${command}\n${describeOutcome(outcome)}`;
  } catch (error) {
    const isAgentsDoing =
      error instanceof FailureError &&
      error.code === 'setup_failed' &&
      setUpAt !== job.task.baseCommit;
    if (!isAgentsDoing) throw error;
    return `$ ${job.run.project.setupCommand}\n${error.message}`;
  } finally {
    await removeWorkFolder(place);
  }
}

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

  // Set-up has the network, and runs whatever the files tell it to. So it sees an agent's changes only
  // once a person has let that agent onto the network, or has asked for the merge.
  const detail = await findCheckFailure(job, {
    commit,
    setUpAt: task.hasHadNetwork ? commit : baseCommit,
  });
  if (detail !== null) return { outcome: 'returned', reason: 'check_failed', detail };
  return {
    outcome: 'passed',
    isUntouched: await haveSameFiles(clone, commit, task.conflict?.commit ?? baseCommit),
  };
}
