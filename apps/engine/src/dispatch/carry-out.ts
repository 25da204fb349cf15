import { isProblem, type Run } from '@rumo/contract';
import { AwaitingApproval } from '../runs/ask-approval.ts';
import { checkTask } from '../tasks/check.ts';
import { mergeTask } from '../tasks/merge.ts';
import { tryTests } from '../tasks/try-tests.ts';
import { tidyTask } from '../tasks/tidy.ts';
import { startHeartbeat } from '../runs/heartbeat.ts';
import { type EngineContext, forTask, type RunContext } from '../runs/run-context.ts';
import { RunWriter } from '../runs/run-writer.ts';
import { toFailure } from '../runs/to-failure.ts';
import { openServerFiles } from '../server/open-server-files.ts';
import { CutOffError, patientClient } from '../server/patience.ts';
import { catchUp } from '../worktrees/catch-up.ts';
import { takeTurn } from './take-turn.ts';

const taskJobs = { check: checkTask, merge: mergeTask, try_tests: tryTests, tidy: tidyTask };

/** The run was stopped, closed, deleted or taken over, and whoever did that has written its ending. */
function isLost(error: unknown): boolean {
  return (
    isProblem(error, 'stale_run') || isProblem(error, 'not_found') || error instanceof CutOffError
  );
}

async function work(job: RunContext): Promise<void> {
  const { run, writer } = job;
  if (!job.sharesFolder) await catchUp(job);
  if (run.job !== 'turn') return writer.endJob(await taskJobs[run.job](forTask(job)));
  await takeTurn(job);
  await writer.write({ type: 'turn.ended', payload: { outcome: 'completed' } });
}

async function endAfter({ run, writer, stopping, log }: RunContext, error: unknown): Promise<void> {
  if (error instanceof AwaitingApproval) return writer.endJob({ outcome: 'waiting' });
  const failure = stopping.aborted ? undefined : toFailure(error, log);
  if (run.job !== 'turn')
    return writer.endJob(
      failure ? { outcome: 'blocked', blocker: failure } : { outcome: 'interrupted' },
    );
  await writer.write({
    type: 'turn.ended',
    payload: { outcome: failure ? 'failed' : 'interrupted', failure },
  });
}

/** Does a run while holding its lease, once `ready`, and says how it ended. It never rejects. */
export async function carryOut(
  engine: EngineContext,
  run: Run,
  ready: Promise<unknown>,
): Promise<void> {
  const log = engine.log.child({ turnId: run.turnId, job: run.job });
  const { project, sessionId, fencingToken } = run;
  const lost = new AbortController();
  const signal = AbortSignal.any([lost.signal, engine.stopping]);
  const api = patientClient(engine.api, signal);
  const server = openServerFiles(engine, { project, fencingToken, signal });
  const job = { ...engine, api, log, run, server, signal, writer: new RunWriter(api, run) };
  const stopHeartbeat = startHeartbeat(() =>
    engine
      .api('renewLease', { params: { sessionId }, body: {}, fencingToken })
      .catch((error: unknown) => isLost(error) && lost.abort()),
  );

  await ready
    .then(() => work(job))
    .catch((error: unknown) =>
      lost.signal.aborted || isLost(error) ? undefined : endAfter(job, error),
    )
    .catch(
      (error: unknown) =>
        isLost(error) ||
        log.warn({ err: error }, 'Could not end a run; it will end when its lease does'),
    );
  stopHeartbeat();
}
