import { type EventPayload, FailureError } from '@rumo/contract';
import type { Bench } from '../agents/agents.ts';
import type { Instructions } from '../agents/instructions.ts';
import type { History } from '../history/fold-history.ts';
import type { RunContext } from '../runs/run-context.ts';
import { converseOverAcp } from './acp/converse-over-acp.ts';
import { converse } from './model-api/converse.ts';
import { openModel } from './model-api/open-model.ts';

/** One turn of an agent, ready to be answered. */
export interface Turn {
  job: RunContext;
  bench: Bench;
  history: History;
  instructions: Instructions;
  maxSteps: number;
  /** Writes `turn.started`, unless the turn is going on after a wait for approval. */
  begin(facts: Pick<EventPayload<'turn.started'>, 'model' | 'agentSession'>): Promise<void>;
}

/** Answers a turn, writing its events, and throws if it fails. */
export type Runtime = (turn: Turn) => Promise<void>;

/** Fails here, before a worktree is set up, if the connection cannot answer at all. */
export async function openRuntime({ run: { connection }, signal }: RunContext): Promise<Runtime> {
  if (!connection) throw new FailureError('no_connection');
  if (connection.type === 'acp') return (turn) => converseOverAcp(connection, turn);
  const model = await openModel(connection, signal);
  return async (turn) => {
    await turn.begin({ model: model.name });
    await converse(
      { model, writer: turn.job.writer, signal },
      { ...turn, tools: { ...turn.bench.tools, ...turn.bench.rumoTools } },
    );
  };
}
