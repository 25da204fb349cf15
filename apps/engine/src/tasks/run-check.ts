import { haveSameWork, removeWorkFolder, type WorkFolder } from '@rumo/git';
import { keptSetupPath } from '../worktrees/kept-setups.ts';
import { type ProjectJob, runProjectCommand } from '../worktrees/project-command.ts';
import { addFiles, setUp, type Setup, SetupError } from '../worktrees/set-up.ts';
import { type Finding, recall, remember, type Subject } from './remembered-checks.ts';

export interface CheckRun {
  purpose: 'check' | 'base_check';
  command: string;
  workFolder: WorkFolder;
  /** A setup with which these files may have passed already. If this one leaves the same behind, that stands. */
  earlierSetup?: Setup;
}

async function setUpAndCheck(
  job: ProjectJob,
  { commit, setup }: Subject,
  { purpose, command, workFolder, earlierSetup }: CheckRun,
): Promise<Finding> {
  const { network } = setup;
  try {
    await setUp(job, workFolder, setup);
  } catch (error) {
    if (!(error instanceof SetupError) || setup.isTrusted) throw error;
    return { result: error.result, setupFailed: true, network };
  }

  if (earlierSetup) {
    const earlier = await recall(job, { commit, setup: earlierSetup });
    const kept = keptSetupPath(job, earlierSetup.key);
    if (earlier?.result.exitCode === 0 && (await haveSameWork(workFolder.root, kept)))
      return earlier;
  }
  await addFiles(workFolder, commit);
  const result = await runProjectCommand(job, workFolder, { purpose, command, commit });
  return { result, setupFailed: false, network };
}

/** Runs the check in a worktree of its own, so that nothing an agent left outside the commit can make it pass. */
export async function runCheck(job: ProjectJob, subject: Subject, run: CheckRun): Promise<Finding> {
  // Waiting for approval starts the job over, so it had better come before the setup.
  await job.approve(run.command);
  try {
    const finding = await setUpAndCheck(job, subject, run);
    await remember(job, subject, finding);
    return finding;
  } finally {
    await removeWorkFolder(run.workFolder);
  }
}
