import { rm } from 'node:fs/promises';
import type { JobResult, TestsTried } from '@rumo/contract';
import { commitOnlyPaths } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { logFileOf, type LoggedResult, type ProjectJob } from '../worktrees/project-command.ts';
import { trustedSetup } from '../worktrees/set-up.ts';
import { worktreeOf } from '../worktrees/task-worktree.ts';
import { recall } from './remembered-checks.ts';
import { runCheck } from './run-check.ts';

function unknown(
  reason: TestsTried['reason'],
  withoutChange: LoggedResult | null = null,
): TestsTried {
  return { outcome: 'unknown', reason, withoutChange };
}

/** Nobody waits for this job, so it asks for no approval, and its commands stay out of the task's transcript. */
function quietly(job: TaskJob): ProjectJob {
  const project: ProjectJob = {
    ...job,
    approve: () => Promise.resolve({ isLoose: false }),
    async report({ type, payload }) {
      // No event will name the log of a setup, so nothing would ever remove it.
      if (type === 'command.ended' && payload.purpose === 'setup' && payload.logId)
        await rm(logFileOf(project, payload.logId));
    },
  };
  return project;
}

async function findOutcome(job: TaskJob): Promise<TestsTried> {
  const { testsRequested } = job.task;
  const { checkCommand: command } = job.run.project;
  if (command === null || testsRequested === null) return unknown('no_check');
  if ((await job.sandbox.findProblem()) !== null) return unknown('no_sandbox');

  const project = quietly(job);
  const run = { purpose: 'base_check', command, workFolder: worktreeOf(job, 'check') } as const;
  const setup = await trustedSetup(project, testsRequested.baseCommit);
  async function check(commit: string): Promise<LoggedResult> {
    const subject = { commit, setup };
    return ((await recall(project, subject)) ?? (await runCheck(project, subject, run))).result;
  }

  const onBase = await check(testsRequested.baseCommit);
  if (onBase.exitCode !== 0) return unknown('base_fails', onBase);
  const withoutChange = await check(
    await commitOnlyPaths(run.workFolder.clone, testsRequested, testsRequested.files),
  );
  if (withoutChange.exitCode === null) return unknown('timed_out', withoutChange);
  return {
    outcome: withoutChange.exitCode === 0 ? 'pass_without_change' : 'fail_without_change',
    reason: null,
    withoutChange,
  };
}

/** Runs the check on the task's base with only its test files applied. A failure there shows that those tests depend on the change. */
export async function tryTests(job: TaskJob): Promise<JobResult> {
  const tests = await findOutcome(job);
  if (tests.withoutChange?.logId) await job.server.sendLog(tests.withoutChange.logId);
  return { outcome: 'tried', tests };
}
