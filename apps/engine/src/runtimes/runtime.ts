import { type Allowance, type EventPayload, FailureError } from '@rumo/contract';
import { openModel } from '@rumo/models';
import type { Equipment } from '../agents/equipment.ts';
import type { History } from '../history/history.ts';
import type { RunContext } from '../runs/run-context.ts';
import { converseOverAcp } from './acp/converse-over-acp.ts';
import { converseWithModel } from './model-api/converse-with-model.ts';

/** One turn of an agent, ready to be answered. */
export interface Turn {
  job: RunContext;
  equipment: Equipment;
  history: History;
  /** For its first step. */
  allowance: Allowance;
  maxSteps: number;
  /** Writes `turn.started` and the briefing, unless the turn is going on after a wait for approval. */
  begin(facts: Pick<EventPayload<'turn.started'>, 'model' | 'agentSession'>): void;
}

/** Answers a turn, writing its events, and throws if it fails. */
export type Runtime = (turn: Turn) => Promise<void>;

/** Fails here, before a worktree is set up, if the connection cannot answer at all. */
export async function openRuntime({ run: { connection }, signal }: RunContext): Promise<Runtime> {
  if (!connection) throw new FailureError('no_connection');
  if (connection.type === 'acp') return (turn) => converseOverAcp(connection, turn);
  const model = await openModel(connection, signal);
  return (turn) => converseWithModel(model, turn);
}
