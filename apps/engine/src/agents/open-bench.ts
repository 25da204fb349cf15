import { excerpt } from '@rumo/contract';
import { commitWorktree, findMissingContent, type Line, type Snapshot, taskRef } from '@rumo/git';
import type { Bench } from './agents.ts';
import { openSnapshot } from '../runs/open-snapshot.ts';
import type { TaskJob } from '../runs/run-context.ts';
import { equip } from '../tools/tool.ts';
import { devTools, readTools } from '../tools/toolsets.ts';
import { runAgentCommand } from '../worktrees/agent-shell.ts';
import { changeOf, openWorktree, worktreeOf } from '../worktrees/task-worktree.ts';

async function prepare(job: TaskJob): Promise<{ change: Line; refreshError?: string }> {
  const { snapshot, refreshError } = await openSnapshot(job.dataDir, job.run.project, job.signal);
  const { commit } = await job.writer.refreshIntegration();
  const missing = await findMissingContent({ ...snapshot, commit });
  await job.writer.write({ type: 'task.prepared', payload: { baseCommit: commit, missing } });
  return { change: { baseCommit: commit, commit }, refreshError };
}

/**
 * A dev agent's tools, in its task's worktree. Every change is committed at once, and the read tools
 * read that commit: so they are as contained as in any session, and a crash loses nothing.
 */
export async function openDevBench(job: TaskJob): Promise<Bench> {
  const { task, signal } = job;
  const { change, refreshError } =
    task.baseCommit === null ? await prepare(job) : { change: changeOf(task) };
  const place = worktreeOf(job, 'agent');
  const ref = taskRef(task.id);
  let snapshot: Snapshot = { clone: place.clone, commit: await openWorktree(job, change), signal };

  async function save(): Promise<string> {
    // Git knows nothing of leases, and the branch may be another engine's by now.
    await job.writer.renewLease();
    const { commit, leftOut } = await commitWorktree(place, ref);
    snapshot = { ...snapshot, commit };
    return leftOut.length > 0
      ? `\n[Left out of the change: ${excerpt(leftOut.join('; '), 1000)}]`
      : '';
  }
  const tools = {
    ...equip(readTools, () => snapshot),
    ...equip(devTools, (callSeq) => ({
      place,
      save,
      runCommand: (command: string, network: boolean) =>
        runAgentCommand(job, place, { command, network, callSeq }),
    })),
  };
  return { tools, rumoTools: {}, worktree: { place, save }, snapshot, branch: ref, refreshError };
}
