import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import {
  type CommandResult,
  type EventBody,
  type EventPayload,
  findLimitNotice,
} from '@rumo/contract';
import { logPath, type WorkFolder } from '@rumo/git';
import type { RunContext, TaskJob } from '../runs/run-context.ts';
import { excerptOfEnds, excerptOfFailures } from './failures.ts';
import { getApproval } from './get-approval.ts';
import { reportRefusedHosts } from './refused-hosts.ts';
import { sandboxAccess } from './sandbox-access.ts';

/** What running a project's setup and check needs, which a task and a trial each supply in their own way. */
export interface ProjectJob extends Pick<RunContext, 'dataDir' | 'sandbox' | 'log' | 'signal'> {
  run: Pick<RunContext['run'], 'project'>;
  approve: (command: string) => Promise<{ isLoose: boolean }>;
  report: (event: EventBody<'command.started' | 'command.ended'>) => Promise<void>;
}

export function asProjectJob(job: TaskJob): ProjectJob {
  return {
    ...job,
    // A maintainer has confirmed these, but they run what an agent wrote. So without a sandbox they ask too.
    approve: (command) => getApproval(job, { command, callSeq: null, network: false }),
    async report(event) {
      if (event.type === 'command.ended' && event.payload.logId)
        await job.server.sendLog(event.payload.logId);
      await job.writer.write(event);
      if (event.type === 'command.ended') await reportRefusedHosts(job, event.payload);
    },
  };
}

export type LoggedResult = CommandResult & { logId: string };

export function hasPassedLimit({ exitCode, output }: CommandResult): boolean {
  return exitCode === null && findLimitNotice(output) !== undefined;
}

export function logFileOf({ dataDir, run }: ProjectJob, logId: string): string {
  return logPath(dataDir, { projectId: run.project.id, logId });
}

export function readWholeLog(job: ProjectJob, logId: string): Promise<string> {
  return readFile(logFileOf(job, logId), 'utf8');
}

/** What a person and an agent see first of a command's log. */
export async function readExcerpt(
  job: ProjectJob,
  { logId, exitCode }: Pick<LoggedResult, 'logId' | 'exitCode'>,
): Promise<string> {
  return (exitCode === 0 ? excerptOfEnds : excerptOfFailures)(await readWholeLog(job, logId));
}

interface ProjectCommand extends EventPayload<'command.started'> {
  commit: string;
  /** The whole network. Without it, the command still reaches the allowed hosts. */
  network?: boolean;
  /** Hosts that an agent's files sent a setup to must never be offered as the project's own. */
  reportsReachedHosts?: boolean;
}

export async function runProjectCommand(
  job: ProjectJob,
  worktree: WorkFolder,
  { purpose, command, commit, network = false, reportsReachedHosts }: ProjectCommand,
): Promise<LoggedResult> {
  const { isLoose } = await job.approve(command);
  await job.report({ type: 'command.started', payload: { purpose, command } });
  const logId = randomUUID();
  const logFile = logFileOf(job, logId);
  try {
    const { exitCode, reachedHosts, refusedHosts } = await job.sandbox.run(
      command,
      sandboxAccess(job, worktree, network),
      {
        isLoose,
        logFile,
        signal: job.signal,
        timeoutSeconds: job.run.project.commandTimeoutSeconds,
      },
    );
    const result = {
      command,
      commit,
      exitCode,
      logId,
      output: await readExcerpt(job, { logId, exitCode }),
      ...(reportsReachedHosts && { reachedHosts }),
      ...(refusedHosts.length > 0 && { refusedHosts }),
    };
    await job.report({ type: 'command.ended', payload: { purpose, ...result } });
    return result;
  } catch (error) {
    // No event names this log, so nothing would ever remove it.
    await rm(logFile, { force: true });
    throw error;
  }
}
