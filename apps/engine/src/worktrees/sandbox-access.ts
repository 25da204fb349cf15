import type { Run } from '@rumo/contract';
import type { WorkFolder } from '@rumo/git';
import type { Access } from '@rumo/sandbox';
import { hiddenFrom } from '../runs/run-context.ts';

/** What a command that runs in one of a project's worktrees may reach and use. */
export function sandboxAccess(
  job: { dataDir: string; run: Pick<Run, 'project'> },
  worktree: WorkFolder,
  network: boolean,
): Access {
  const { allowedHosts, commandLimits: limits } = job.run.project;
  return { ...worktree, network, allowedHosts, limits, canWrite: true, hidden: hiddenFrom(job) };
}
