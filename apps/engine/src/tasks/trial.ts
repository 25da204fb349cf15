import { randomUUID } from 'node:crypto';
import { type ClaimedTrial, FailureError, isProblem, type TrialProgress } from '@rumo/contract';
import { removeWorkFolder, removeWorktrees, workFolderOf } from '@rumo/git';
import { startHeartbeat } from '../runs/heartbeat.ts';

import type { EngineContext } from '../runs/run-context.ts';
import { toFailure } from '../runs/to-failure.ts';
import { openServerFiles } from '../server/open-server-files.ts';
import { CutOffError, patientClient } from '../server/patience.ts';
import { dropKeptSetup, keptSetupPath } from '../worktrees/kept-setups.ts';
import type { ProjectJob } from '../worktrees/project-command.ts';
import { setUp, SetupError, trustedSetup } from '../worktrees/set-up.ts';
import { runCheck } from './run-check.ts';

/** Whatever was kept or remembered of this commit is replaced, which is the way out when the server's tools have changed. */
async function tryCommands(job: ProjectJob, commit: string): Promise<void> {
  const { id: projectId, checkCommand: command } = job.run.project;
  // An engine that died during a trial has left its folder.
  await removeWorktrees(job.dataDir, { projectId, taskId: 'trial' });
  const workFolder = workFolderOf(job.dataDir, {
    projectId,
    id: `trial-${randomUUID()}`,
    purpose: 'check',
  });
  const setup = await trustedSetup(job, commit);
  await dropKeptSetup(keptSetupPath(job, setup.key));
  if (command === null)
    await setUp(job, workFolder, setup).finally(() => removeWorkFolder(workFolder));
  else await runCheck(job, { commit, setup }, { purpose: 'check', command, workFolder });
}

/** Runs a project's setup and check on its base branch, and reports each as it ends. */
export async function runTrial(
  engine: EngineContext,
  { fencingToken, project }: ClaimedTrial,
): Promise<void> {
  const { api, sandbox, log, stopping } = engine;
  const lost = new AbortController();
  const signal = AbortSignal.any([lost.signal, stopping]);
  const server = openServerFiles(engine, { project, fencingToken, signal });
  let progress: TrialProgress = {
    status: 'running',
    commit: null,
    setup: null,
    check: null,
    failure: null,
  };
  function report(news: Partial<TrialProgress>): Promise<void> {
    progress = { ...progress, ...news };
    return patientClient(api, signal)('reportTrial', { fencingToken, body: { progress } });
  }
  const job: ProjectJob = {
    ...engine,
    signal,
    run: { project },
    async approve() {
      const problem = await sandbox.findProblem();
      if (problem !== null) throw new FailureError('no_sandbox', problem);
      return { isLoose: false };
    },
    async report({ type, payload }) {
      if (type !== 'command.ended') return;
      const { purpose, ...result } = payload;
      if (result.logId) await server.sendLog(result.logId);
      await report(purpose === 'setup' ? { setup: result } : { check: result });
    },
  };

  const stopHeartbeat = startHeartbeat(() =>
    api('reportTrial', { fencingToken, body: {} }).catch(
      (error: unknown) => isProblem(error, 'stale_run') && lost.abort(),
    ),
  );
  try {
    const { commit } = await server.fetchBase();
    await report({ commit });
    await tryCommands(job, commit);
    await report({ status: 'ended' });
  } catch (error) {
    // Another trial has replaced this one, or another engine will take it over.
    if (signal.aborted || isProblem(error, 'stale_run') || error instanceof CutOffError) return;
    const failure = error instanceof SetupError ? null : toFailure(error, log);
    await report({ status: 'ended', failure });
  } finally {
    stopHeartbeat();
  }
}
