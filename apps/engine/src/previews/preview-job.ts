import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { ApiError, type ClaimedPreview, isProblem, type PreviewTarget } from '@rumo/contract';
import { previewFolderOf, type WorkFolder } from '@rumo/git';
import type { EngineContext } from '../runs/run-context.ts';
import { openServerFiles } from '../server/open-server-files.ts';
import type { ServerFiles } from '../server/server-files.ts';
import { describeOutcome } from '../worktrees/describe-outcome.ts';
import { logFileOf, type ProjectJob } from '../worktrees/project-command.ts';
import { describeRefusedHosts } from '../worktrees/refused-hosts.ts';
import { PreviewReporter } from './preview-reporter.ts';

const waitSeconds = 25;
const retryMs = 1000;

export interface PreviewJob extends ProjectJob, EngineContext {
  server: ServerFiles;
  preview: ClaimedPreview;
  workFolder: WorkFolder;
  reporter: PreviewReporter;
}

/** This starts the heartbeat, which goes on until the reporter is ended. */
export function openPreviewJob(engine: EngineContext, preview: ClaimedPreview): PreviewJob {
  const { project, fencingToken } = preview;
  const reporter = new PreviewReporter(engine.api, fencingToken);
  const signal = AbortSignal.any([reporter.ended, engine.stopping]);
  const job: PreviewJob = {
    ...engine,
    preview,
    reporter,
    run: { project },
    signal,
    server: openServerFiles(engine, { project, fencingToken, signal }),
    workFolder: previewFolderOf(engine.dataDir, { projectId: project.id, startId: fencingToken }),
    approve: () => Promise.resolve({ isLoose: false }),
    async report({ type, payload }) {
      if (type === 'command.started') return reporter.print(`$ ${payload.command}\n`);
      const said = [describeOutcome(payload), describeRefusedHosts(payload.refusedHosts)];
      reporter.print(`${said.filter(Boolean).join('\n')}\n`);
      // No event names this log, so nothing else would remove it.
      if (payload.logId) await rm(logFileOf(job, payload.logId), { force: true });
    },
  };
  return job;
}

/** What the preview is to serve, as soon as that is anything but `commit`. */
export async function nextTarget(job: PreviewJob, commit?: string): Promise<PreviewTarget> {
  const { api, signal, preview } = job;
  const asking = { fencingToken: preview.fencingToken, body: { commit, waitSeconds }, signal };
  for (;;) {
    const answer = await api('followPreview', asking).catch((error: unknown) => {
      // The heartbeat learns whether the preview has ended, or the API is only away for a moment.
      const isRefusal = error instanceof ApiError && error.problem.status < 500;
      if (isRefusal && !isProblem(error, 'stale_run')) throw error;
      return setTimeout(retryMs, null, { signal });
    });
    if (!answer?.target) continue;
    await job.server.fetchCommits([answer.target.baseCommit, answer.target.commit]);
    return answer.target;
  }
}
