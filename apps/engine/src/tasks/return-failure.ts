import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { JobResult } from '@rumo/contract';
import { codingAgentHome, readyMark } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { describeOutcome } from '../worktrees/describe-outcome.ts';
import { asProjectJob, logFileOf } from '../worktrees/project-command.ts';
import { describeRefusedHosts } from '../worktrees/refused-hosts.ts';
import { worktreeOf } from '../worktrees/task-worktree.ts';
import type { Verdict } from './check-change.ts';

const logName = 'check.log';

/** Copies a log into the agent's home, and gives its path there. */
async function handOverLog(job: TaskJob, logId: string): Promise<string | undefined> {
  const workFolder = worktreeOf(job, 'agent');
  if (!existsSync(readyMark(workFolder))) return undefined;
  const { connection } = job.run;
  const home =
    connection?.type === 'acp' ? codingAgentHome(workFolder.root, connection.id) : workFolder.home;
  const copy = path.join(home, logName);
  try {
    await mkdir(home, { recursive: true, mode: 0o700 });
    // The agent may have left a symlink by that name.
    await rm(copy, { recursive: true, force: true });
    await copyFile(logFileOf(asProjectJob(job), logId), copy, constants.COPYFILE_EXCL);
    return `~/${logName}`;
  } catch (error) {
    job.log.warn({ err: error }, "Could not give an agent its check's log");
    return undefined;
  }
}

function describeFailure({ check, failedSetup }: Verdict): string {
  const { command, newFailures = [], refusedHosts } = check;
  return [
    newFailures.length > 0 &&
      `[The check fails without your change too, but these failures are new.]\n${newFailures.join('\n')}\n`,
    `$ ${command}`,
    describeOutcome(check),
    describeRefusedHosts(refusedHosts),
    failedSetup &&
      '[The setup failed on your change, as it had no network. So the check ran with the dependencies from before your change.]',
    describeRefusedHosts(failedSetup?.refusedHosts),
  ]
    .filter(Boolean)
    .join('\n');
}

/** What goes back to the agent after a failed check. */
export async function returnFailure(
  job: TaskJob,
  verdict: Verdict,
): Promise<Extract<JobResult, { outcome: 'returned' }>> {
  const { logId, baseFails, newFailures } = verdict.check;
  return {
    outcome: 'returned',
    reason: 'check_failed',
    detail: describeFailure(verdict),
    logPath: await handOverLog(job, logId),
    ...(baseFails && newFailures?.length === 0 && { baseFails }),
  };
}
