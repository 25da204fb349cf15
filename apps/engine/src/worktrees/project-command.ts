import { type EventPayload, FailureError } from '@rumo/contract';
import type { WorkFolder } from '@rumo/git';
import type { Outcome } from '@rumo/sandbox';
import { hiddenFrom, type TaskJob } from '../runs/run-context.ts';
import { askApproval } from './ask-approval.ts';

/** Gets the approval that a command needs, if any. Says whether it will run without a sandbox. */
async function clear(
  job: TaskJob,
  command: string,
  callSeq: number | null,
  wantsNetwork: boolean,
): Promise<boolean> {
  const sandboxProblem = await job.sandbox.findProblem();
  if (sandboxProblem === null && !wantsNetwork) return false;
  const { status, reason } = await askApproval(job, {
    command,
    callSeq,
    sandboxProblem,
    cause: sandboxProblem === null ? 'network' : 'no_sandbox',
  });
  if (status !== 'approved') throw new FailureError('command_denied', reason ?? '');
  return sandboxProblem !== null;
}

function execute(
  job: TaskJob,
  place: WorkFolder,
  { command, network, isLoose }: { command: string; network: boolean; isLoose: boolean },
): Promise<Outcome> {
  const { sandbox, signal, run } = job;
  const limits = { isLoose, signal, timeoutSeconds: run.project.commandTimeoutSeconds };
  return sandbox.run(
    command,
    { ...place, network, canWrite: true, hidden: hiddenFrom(job) },
    limits,
  );
}

export async function runAgentCommand(
  job: TaskJob,
  place: WorkFolder,
  { command, network, callSeq }: { command: string; network: boolean; callSeq: number },
): Promise<Outcome> {
  return execute(job, place, {
    command,
    network,
    isLoose: await clear(job, command, callSeq, network),
  });
}

/** A maintainer has confirmed these, but they run what an agent wrote. So without a sandbox they ask too. */
export function clearProjectCommand(job: TaskJob, command: string): Promise<boolean> {
  return clear(job, command, null, false);
}

export async function runProjectCommand(
  job: TaskJob,
  place: WorkFolder,
  { purpose, command, commit }: EventPayload<'command.started'> & { commit: string },
): Promise<Outcome> {
  const isLoose = await clearProjectCommand(job, command);
  await job.writer.write({ type: 'command.started', payload: { purpose, command } });
  const outcome = await execute(job, place, { command, network: purpose === 'setup', isLoose });
  await job.writer.write({
    type: 'command.ended',
    payload: { purpose, command, commit, ...outcome },
  });
  return outcome;
}

export function describeOutcome({ exitCode, output }: Outcome): string {
  return [output.trimEnd(), exitCode !== null && `[Exit code ${exitCode}]`]
    .filter(Boolean)
    .join('\n');
}
