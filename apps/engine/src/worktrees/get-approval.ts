import { FailureError } from '@rumo/contract';
import { askApproval } from '../runs/ask-approval.ts';
import type { TaskJob } from '../runs/run-context.ts';

interface Request {
  command: string;
  /** Of the `tool.called` event that asks, or `null` for the project's setup or check. */
  callSeq: number | null;
  network: boolean;
}

/** Gets the approval that a command needs, if it needs one. `isLoose` says that it will run without a sandbox. */
export async function getApproval(
  job: TaskJob,
  { command, callSeq, network }: Request,
): Promise<{ isLoose: boolean }> {
  const sandboxProblem = await job.sandbox.findProblem();
  if (sandboxProblem === null && !network) return { isLoose: false };
  const { status, reason } = await askApproval(job, {
    command,
    callSeq,
    sandboxProblem,
    cause: sandboxProblem === null ? 'network' : 'no_sandbox',
  });
  if (status !== 'approved') throw new FailureError('command_denied', reason ?? '');
  return { isLoose: sandboxProblem !== null };
}
