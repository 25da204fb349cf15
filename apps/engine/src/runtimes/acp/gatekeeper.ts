import type { ToolCallUpdate } from '@rumo/acp';
import { type ApprovalRequest, limits, type SessionApproval } from '@rumo/contract';
import pLimit from 'p-limit';
import type { Call } from '../../history/history.ts';
import { askApproval } from '../../runs/ask-approval.ts';
import type { Turn } from '../runtime.ts';
import { awaitedApproval, awaitedCall } from './awaited-call.ts';
import { describeRequest, rumoToolIn, runsCommand } from './describe-call.ts';
import { Transcriber } from './transcriber.ts';

/** An agent waits this long for a person. Then it is ended, and started again once there is an answer. */
const holdSeconds = 600;
/** The same for a call of an MCP tool, which several agents give up on after a minute. */
const toolHoldSeconds = 25;

const harmlessKinds = ['read', 'search', 'think'];
const denial = 'The person denied this, and it did not run.';
const readOnlyRefusal = 'This session can only read. Nothing can be changed or run in it.';

/** Ends the call that the turn was put aside for, if it was denied. If it was approved, gives it. */
export async function settleAwaitedCall(turn: Turn): Promise<Call | undefined> {
  const [approval, call] = [awaitedApproval(turn), awaitedCall(turn)];
  if (!call || approval?.status === 'approved') return call;
  const output = [denial, approval?.reason].filter(Boolean).join(' ');
  await turn.job.writer.write({
    type: 'tool.returned',
    payload: { callId: call.callId, output, failed: true },
  });
  return undefined;
}

/** Answers an agent's requests for permission, one at a time. */
export class Gatekeeper {
  readonly #turn: Turn;
  readonly #transcriber: Transcriber;
  readonly #signal: AbortSignal;
  /** The answer that the turn was put aside for. It holds once, for the same request. */
  #awaited: SessionApproval | undefined;
  readonly #requests = pLimit(1);
  /** Once one request could not be answered, the turn is ending, and no other is put to a person. */
  #fault: { error: unknown } | null = null;
  /** Whether a request is before a person, who has not answered it. */
  isWaiting = false;
  /** What it has been refused since this was last emptied. The protocol has no place for a reason. */
  readonly refusals: { request: string; reason: string | null }[] = [];

  constructor(turn: Turn, transcriber: Transcriber, signal: AbortSignal) {
    this.#turn = turn;
    this.#transcriber = transcriber;
    this.#signal = signal;
    this.#awaited = awaitedApproval(turn);
  }

  decide(update: ToolCallUpdate): Promise<boolean> {
    return this.#inOrder(() => this.#decideNow(update));
  }

  /** Rumo's tool server asks for this, whether or not the agent has. */
  askForTool(name: string, command: string): Promise<SessionApproval> {
    return this.#inOrder(async () => {
      const callSeq = await this.#transcriber.hearToolCall(name);
      return this.#ask({ command, callSeq, cause: 'mcp_tool' }, toolHoldSeconds);
    });
  }

  #inOrder<Answer>(answer: () => Promise<Answer>): Promise<Answer> {
    return this.#requests(async () => {
      if (this.#fault) throw this.#fault.error;
      try {
        return await answer();
      } catch (error) {
        this.#fault = { error };
        throw error;
      }
    });
  }

  async #decideNow(update: ToolCallUpdate): Promise<boolean> {
    const { call, seq } = await this.#transcriber.hearRequest(update);
    const { worktree, rumoTools } = this.#turn.equipment;
    const request = describeRequest(call);
    const refuse = (result: string, reason: string | null = null): false => {
      this.#transcriber.refuse(call, [result, reason].filter(Boolean).join(' '));
      this.refusals.push({ request, reason });
      return false;
    };

    if (!worktree)
      return (
        harmlessKinds.includes(call.kind ?? '') ||
        rumoToolIn(call, rumoTools) !== undefined ||
        refuse(readOnlyRefusal)
      );
    // The tool server asks a person itself, and shows the exact arguments.
    if (rumoTools[rumoToolIn(call, rumoTools) ?? '']?.jsonSchema && !runsCommand(call)) return true;
    if (request.length > limits.commandCharacters)
      return refuse('This did not run.', 'It is too long for a person to approve.');
    const { status, reason } = await this.#ask(
      { command: request, callSeq: seq, cause: 'agent_permission' },
      holdSeconds,
    );
    return status === 'approved' || refuse(denial, reason);
  }

  async #ask(
    request: Omit<ApprovalRequest, 'sandboxProblem'>,
    seconds: number,
  ): Promise<SessionApproval> {
    const awaited = this.#awaited;
    if (awaited?.command === request.command && awaited.cause === request.cause) {
      this.#awaited = undefined;
      return awaited;
    }
    const { job } = this.#turn;
    // No other earlier answer may stand in for this one.
    const afresh = { ...job, run: { ...job.run, approvals: [] }, signal: this.#signal };
    this.isWaiting = true;
    const answer = await askApproval(afresh, { ...request, sandboxProblem: null }, seconds);
    this.isWaiting = false;
    return answer;
  }
}
