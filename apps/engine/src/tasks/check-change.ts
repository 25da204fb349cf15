import { type CheckResult, FailureError } from '@rumo/contract';
import type { Change } from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { describeOutcome } from '../worktrees/describe-outcome.ts';
import { findNewFailures } from '../worktrees/failures.ts';
import {
  asProjectJob,
  hasPassedLimit,
  type LoggedResult,
  readWholeLog,
} from '../worktrees/project-command.ts';
import { type Setup, setupKeyOf, trustedSetup } from '../worktrees/set-up.ts';
import { worktreeOf } from '../worktrees/task-worktree.ts';
import { type Finding, forget, recall, type Subject } from './remembered-checks.ts';
import { type CheckRun, runCheck } from './run-check.ts';

export interface Verdict {
  check: CheckResult & { logId: string };
  /** The log of the check on the base, if that failed too. */
  baseLogId?: string;
  /** The setup that failed on the change for want of a host, after which the check ran with the base's. */
  failedSetup?: LoggedResult;
}

/** What the check finds on a subject. It runs only if that is not known. */
async function findOnce(
  job: TaskJob,
  subject: Subject,
  run: Omit<CheckRun, 'workFolder'>,
): Promise<Finding> {
  const project = asProjectJob(job);
  const known = await recall(project, subject);
  return known ?? runCheck(project, subject, { ...run, workFolder: worktreeOf(job, 'check') });
}

/**
 * A setup runs whatever the files tell it to. So on an agent's files it has only the allowed hosts, until
 * a person has let that agent onto the network. In a project that allows no host, the base's setup
 * stands in until the merge, which has the whole network.
 */
async function checkWithItsSetup(
  job: TaskJob,
  { commit, key, base, command }: { commit: string; key: string; base: Setup; command: string },
): Promise<Finding & Pick<Verdict, 'failedSetup'>> {
  const { run, task, sandbox } = job;
  const check = { purpose: 'check', command } as const;
  const checkWithBaseSetup = (): Promise<Finding> => findOnce(job, { commit, setup: base }, check);
  if (key === base.key) return checkWithBaseSetup();

  const canLimitHosts = (await sandbox.findProblem()) === null;
  const allowsHosts = canLimitHosts && run.project.allowedHosts.length > 0;
  const network = task.hasHadNetwork || (run.job === 'merge' && !allowsHosts);
  const own = { commit, setup: { commit, key, isTrusted: false, network } };
  if (network || allowsHosts) return findOnce(job, own, { ...check, earlierSetup: base });
  // A merge that failed has already given these files their own setup.
  if (!canLimitHosts || run.project.setupInputs.length === 0)
    return (await recall(asProjectJob(job), own)) ?? checkWithBaseSetup();

  // A named input has changed, so the setup is worth a try: it may need no host, or else it names one.
  const tried = await findOnce(job, own, check);
  if (!tried.setupFailed || tried.network) return tried;
  return { ...(await checkWithBaseSetup()), failedSetup: tried.result };
}

/** Adds to a failed check whether the base fails too, and what the change adds to that. */
async function compareWithBase(job: TaskJob, check: LoggedResult, base: Setup): Promise<Verdict> {
  const { result: onBase } = await findOnce(
    job,
    { commit: base.commit, setup: base },
    { purpose: 'base_check', command: check.command },
  );
  if (onBase.exitCode === 0) return { check: { ...check, baseFails: false } };
  // The project needs more than the limit allows, which no agent can mend.
  if (hasPassedLimit(check) && hasPassedLimit(onBase))
    throw new FailureError('command_limit', `$ ${check.command}\n${describeOutcome(check)}`);
  const project = asProjectJob(job);
  const log = await readWholeLog(project, check.logId);
  const newFailures = findNewFailures(log, [await readWholeLog(project, onBase.logId)]);
  return { check: { ...check, baseFails: true, newFailures }, baseLogId: onBase.logId };
}

/** Gives the project's verdict on a change, and records it. Gives `null` if the project has no check. */
export async function checkChange(
  job: TaskJob,
  { baseCommit, commit }: Change,
): Promise<Verdict | null> {
  const { checkCommand: command } = job.run.project;
  if (command === null) return null;
  const project = asProjectJob(job);
  const base = await trustedSetup(project, baseCommit);
  const key = await setupKeyOf(project, commit);
  if (job.task.checksAgain) {
    await forget(project, { commit, setup: { ...base, key } });
    await forget(project, { commit, setup: base });
    await forget(project, { commit: baseCommit, setup: base });
  }

  const found = await checkWithItsSetup(job, { commit, key, base, command });
  const { result, setupFailed, failedSetup } = found;
  const verdict =
    result.exitCode === 0 || setupFailed
      ? { check: result }
      : await compareWithBase(job, result, base);
  // A verdict that was remembered has written no event of its own.
  await job.server.sendLog(result.logId);
  await job.writer.write({ type: 'task.checked', payload: verdict.check });
  return { ...verdict, failedSetup };
}
