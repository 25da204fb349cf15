import type { WorkFolder } from '@rumo/git';
import type { Outcome } from '@rumo/sandbox';
import type { TaskJob } from '../runs/run-context.ts';
import { getApproval } from './get-approval.ts';
import { sandboxPlace } from './sandbox-place.ts';

export async function runAgentCommand(
  job: TaskJob,
  worktree: WorkFolder,
  request: { command: string; network: boolean; callSeq: number },
): Promise<Outcome> {
  const { isLoose } = await getApproval(job, request);
  return job.sandbox.run(request.command, sandboxPlace(job, worktree, request.network), {
    isLoose,
    signal: job.signal,
    timeoutSeconds: job.run.project.commandTimeoutSeconds,
  });
}
