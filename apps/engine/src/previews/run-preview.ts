import type { ClaimedPreview, PreviewEnding } from '@rumo/contract';
import { removeWorkFolder, touchPreviewFolder } from '@rumo/git';
import type { EngineContext } from '../runs/run-context.ts';
import { startHeartbeat } from '../runs/heartbeat.ts';
import { toFailure } from '../runs/to-failure.ts';
import { SetupError } from '../worktrees/set-up.ts';
import { prepareFolder } from './prepare-folder.ts';
import { nextTarget, openPreviewJob, type PreviewJob } from './preview-job.ts';
import { serveTarget } from './serve-target.ts';

async function serve(job: PreviewJob): Promise<PreviewEnding> {
  const { sandbox, reporter, workFolder } = job;
  const problem = await sandbox.findProblem();
  if (problem !== null) {
    reporter.print(problem);
    return 'no_sandbox';
  }
  for (let target = await nextTarget(job); ;) {
    await reporter.update({ status: 'preparing', commit: target.commit });
    await prepareFolder(job, workFolder, target);
    const outcome = await serveTarget(job, target);
    if (typeof outcome === 'string') return outcome;
    target = outcome;
  }
}

function endingOf({ signal, reporter, log }: PreviewJob, error: unknown): PreviewEnding {
  if (signal.aborted) return 'interrupted';
  if (error instanceof SetupError) return 'setup_failed';
  reporter.print(toFailure(error, log).detail);
  return 'failed';
}

/** Serves a task or a workstream until the command or the API ends that, and leaves nothing behind. */
export async function runPreview(engine: EngineContext, preview: ClaimedPreview): Promise<void> {
  const job = openPreviewJob(engine, preview);
  const stopTouching = startHeartbeat(() => touchPreviewFolder(job.workFolder));
  await job.reporter.end(await serve(job).catch((error: unknown) => endingOf(job, error)));
  stopTouching();
  await removeWorkFolder(job.workFolder);
}
