import { type Allowance, type EventPayload, FailureError } from '@rumo/contract';
import { openModel } from '@rumo/models';
import type { Equipment } from '../agents/equipment.ts';
import type { History } from '../history/history.ts';
import { type Ask, withMcpTools } from '../mcp/with-mcp-tools.ts';
import { askApproval } from '../runs/ask-approval.ts';
import type { RunContext } from '../runs/run-context.ts';
import type { Toolbox } from '../tools/tool.ts';
import { historyTools } from '../tools/toolsets.ts';
import { converseOverAcp } from './acp/converse-over-acp.ts';
import { Oversight } from './acp/oversight.ts';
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

function adding(tools: Toolbox, turn: Turn): Turn {
  const { equipment } = turn;
  return { ...turn, equipment: { ...equipment, rumoTools: { ...equipment.rumoTools, ...tools } } };
}

/** A coding agent that only reads is refused every command, git included, and its checkout has one commit's files. */
function inPlaceOfGit({ equipment: { tools, worktree } }: Turn): Toolbox {
  if (worktree) return {};
  return Object.fromEntries(Object.entries(tools).filter(([name]) => name in historyTools));
}

/** Fails here, before a worktree is set up, if the connection cannot answer at all. */
export async function openRuntime(job: RunContext): Promise<Runtime> {
  const { connection } = job.run;
  if (!connection) throw new FailureError('no_connection');
  if (connection.type === 'acp') {
    const oversight = new Oversight();
    return (turn) =>
      withMcpTools(job, oversight.ask, (tools) =>
        converseOverAcp(connection, adding({ ...inPlaceOfGit(turn), ...tools }, turn), oversight),
      );
  }
  const model = await openModel(connection, job.signal);
  const ask: Ask = ({ command, callSeq }) =>
    askApproval(job, { command, callSeq, cause: 'mcp_tool', sandboxProblem: null });
  return (turn) => withMcpTools(job, ask, (tools) => converseWithModel(model, adding(tools, turn)));
}
