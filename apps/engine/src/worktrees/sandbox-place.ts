import type { WorkFolder } from '@rumo/git';
import type { Place } from '@rumo/sandbox';
import { hiddenFrom, type TaskJob } from '../runs/run-context.ts';

/** What a command that runs in one of a task's worktrees may reach. */
export function sandboxPlace(job: TaskJob, worktree: WorkFolder, network: boolean): Place {
  return { ...worktree, network, canWrite: true, hidden: hiddenFrom(job) };
}
