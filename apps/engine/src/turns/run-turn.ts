import { type ApiClient, type EventPayload, isProblem, type Run, toStorable } from '@rumo/contract';
import { GitError } from '@rumo/git';
import { ModelError } from '@rumo/models';
import type { Logger } from 'pino';
import { agents } from '../agents/agents.ts';
import { loadInstructions } from '../agents/instructions.ts';
import { readHistory } from '../history/read-history.ts';
import { converse } from '../runtimes/model-api/converse.ts';
import { openModel } from '../runtimes/model-api/open-model.ts';
import { openSnapshot } from './open-snapshot.ts';
import { TurnWriter } from './turn-writer.ts';

/** This is also how soon an engine learns of Stop, and hangs up on the model. */
const heartbeatMs = 500;

export interface EngineContext {
  api: ApiClient;
  dataDir: string;
  log: Logger;
  /** Aborts when the engine is shutting down. */
  stopping: AbortSignal;
}

async function answer(
  { api, dataDir }: EngineContext,
  run: Run,
  writer: TurnWriter,
  signal: AbortSignal,
): Promise<void> {
  const model = await openModel(run.connection, signal);
  const { snapshot, refreshError } = await openSnapshot(dataDir, run.project, signal);
  await writer.write({
    type: 'turn.started',
    payload: {
      agent: run.agent,
      model: model.name,
      branch: run.project.baseBranch,
      commit: snapshot.commit,
      refreshError,
    },
  });

  const [history, instructions] = await Promise.all([
    readHistory(api, run, signal),
    loadInstructions(run, snapshot),
  ]);
  await converse(
    { model, writer, signal },
    { history, instructions, snapshot, tools: agents[run.agent].tools },
  );
}

function endingAfter(error: unknown, log: Logger): EventPayload<'turn.ended'> {
  if (error instanceof ModelError || error instanceof GitError) {
    const code = error instanceof ModelError ? error.code : 'repository_unavailable';
    return { outcome: 'failed', failure: { code, detail: toStorable(error.message) } };
  }
  log.error({ err: error }, 'A turn failed');
  return { outcome: 'failed', failure: { code: 'internal_error', detail: '' } };
}

/** The run was stopped, closed, deleted or taken over. Whoever did that has written its ending. */
function isLost(error: unknown): boolean {
  return isProblem(error, 'stale_run') || isProblem(error, 'not_found');
}

/** Answers one turn while holding its lease, and says how it ended. It never rejects. */
export async function runTurn(engine: EngineContext, run: Run): Promise<void> {
  const log = engine.log.child({ turnId: run.turnId });
  const writer = new TurnWriter(engine.api, run);
  const lost = new AbortController();
  const heartbeat = setInterval(() => {
    writer.renewLease().catch((error: unknown) => isLost(error) && lost.abort());
  }, heartbeatMs);

  const payload = await answer(
    engine,
    run,
    writer,
    AbortSignal.any([lost.signal, engine.stopping]),
  ).then(
    () => ({ outcome: 'completed' as const }),
    (error: unknown) => {
      if (lost.signal.aborted || isLost(error)) return null;
      return engine.stopping.aborted
        ? { outcome: 'interrupted' as const }
        : endingAfter(error, log);
    },
  );
  try {
    if (payload) await writer.write({ type: 'turn.ended', payload });
  } catch (error) {
    if (!isLost(error))
      log.warn({ err: error }, 'Could not end a turn; it will end when its lease does');
  } finally {
    clearInterval(heartbeat);
  }
}
