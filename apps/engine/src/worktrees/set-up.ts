import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { FailureError } from '@rumo/contract';
import { pathMatcher } from '@rumo/evidence';
import {
  addWorktree,
  checkOut,
  clonePath,
  describeFiles,
  emptyTree,
  excludeUntracked,
  removeWorkFolder,
  treeOf,
  type WorkFolder,
} from '@rumo/git';
import { describeOutcome } from './describe-outcome.ts';
import { copyKeptSetup, keepSetup, keptSetupPath } from './kept-setups.ts';
import {
  hasPassedLimit,
  type LoggedResult,
  type ProjectJob,
  runProjectCommand,
} from './project-command.ts';

/** One way to run the project's setup. */
export interface Setup {
  /** Whose files it sees. */
  commit: string;
  /** Equal for two commits that need the same setup. */
  key: string;
  /** Whether those files are the project's own, and not an agent's unmerged work. Only then is the result kept. */
  isTrusted: boolean;
  /** The whole network, and not only the allowed hosts. */
  network: boolean;
}

export class SetupError extends FailureError {
  readonly result: LoggedResult;

  constructor(result: LoggedResult) {
    super(hasPassedLimit(result) ? 'command_limit' : 'setup_failed', describeOutcome(result));
    this.result = result;
  }
}

export function digestOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}

export async function setupKeyOf({ dataDir, run }: ProjectJob, commit: string): Promise<string> {
  const { id, setupCommand, setupInputs } = run.project;
  const clone = clonePath(dataDir, id);
  if (setupCommand === null) return digestOf();
  if (setupInputs.length === 0) return digestOf(setupCommand, await treeOf(clone, commit));
  return digestOf(setupCommand, await describeFiles(clone, commit, pathMatcher(setupInputs)));
}

/** The setup of a commit that holds no unmerged work. */
export async function trustedSetup(job: ProjectJob, commit: string): Promise<Setup> {
  return { commit, key: await setupKeyOf(job, commit), isTrusted: true, network: true };
}

async function runSetup(job: ProjectJob, workFolder: WorkFolder, setup: Setup): Promise<void> {
  const { commit, network, isTrusted } = setup;
  const { setupCommand: command } = job.run.project;
  await removeWorkFolder(workFolder);
  await addWorktree(workFolder, commit);
  await mkdir(workFolder.home);
  if (command === null) return;
  await checkOut(workFolder, commit);
  const result = await runProjectCommand(job, workFolder, {
    purpose: 'setup',
    command,
    commit,
    network,
    reportsReachedHosts: isTrusted,
  });
  if (result.exitCode !== 0) throw new SetupError(result);
  await checkOut(workFolder, await emptyTree(workFolder.clone));
}

/** The setups that this engine is running in order to keep them. Each promise settles when one ends, however it does. */
const underWay = new Map<string, Promise<unknown>>();

/** Empties a work folder, and leaves in it only what the setup makes: copied if that has been kept, else made now. */
export async function setUp(job: ProjectJob, workFolder: WorkFolder, setup: Setup): Promise<void> {
  const { sandbox, signal, run } = job;
  // What a setup makes often holds the path that it was made at.
  const canMove = (await sandbox.findProblem()) === null && sandbox.hasFixedPaths;
  if (run.project.setupCommand === null || !canMove) return runSetup(job, workFolder, setup);

  const kept = keptSetupPath(job, setup.key);
  while (underWay.has(kept) && !signal.aborted)
    await Promise.race([underWay.get(kept), once(signal, 'abort')]);
  signal.throwIfAborted();
  if (existsSync(kept)) {
    await removeWorkFolder(workFolder);
    if (!(await copyKeptSetup(kept, workFolder))) await runSetup(job, workFolder, setup);
  } else if (setup.isTrusted) {
    const running = runSetup(job, workFolder, setup).then(() => keepSetup(job, workFolder, kept));
    const ended = running.finally(() => underWay.delete(kept));
    underWay.set(kept, Promise.allSettled([ended]));
    await ended;
  } else {
    await runSetup(job, workFolder, setup);
  }
}

/** Puts the files of `head`, a commit or a ref, beside what the setup has left, which stays out of every commit. */
export async function addFiles(workFolder: WorkFolder, head: string): Promise<void> {
  await addWorktree(workFolder, head);
  await checkOut(workFolder, head);
  await excludeUntracked(workFolder);
}
