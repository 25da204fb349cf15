import type { EventPayload } from '@rumo/contract';
import type { WorkFolder } from '@rumo/git';
import type { Outcome } from '@rumo/sandbox';
import type { TaskJob } from '../runs/run-context.ts';
import { getApproval } from './get-approval.ts';
import { sandboxPlace } from './sandbox-place.ts';

/** A maintainer has confirmed these, but they run what an agent wrote. So without a sandbox they ask too. */
export function approveProjectCommand(
  job: TaskJob,
  command: string,
): Promise<{ isLoose: boolean }> {
  return getApproval(job, { command, callSeq: null, network: false });
}

export async function runProjectCommand(
  job: TaskJob,
  worktree: WorkFolder,
  { purpose, command, commit }: EventPayload<'command.started'> & { commit: string },
): Promise<Outcome> {
  const { isLoose } = await approveProjectCommand(job, command);
  await job.writer.write({ type: 'command.started', payload: { purpose, command } });
  const outcome = await job.sandbox.run(command, sandboxPlace(job, worktree, purpose === 'setup'), {
    isLoose,
    signal: job.signal,
    timeoutSeconds: job.run.project.commandTimeoutSeconds,
  });
  const { exitCode, output } = outcome;
  await job.writer.write({
    type: 'command.ended',
    payload: { purpose, command, commit, exitCode, output },
  });
  return outcome;
}
