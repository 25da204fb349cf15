import {
  type Agent,
  type AgentListener,
  type PromptResponse,
  type StdioServer,
  withAgent,
} from '@rumo/acp';
import {
  type AcpConnection,
  excerpt,
  type FailureCode,
  FailureError,
  toStorable,
} from '@rumo/contract';
import { codingAgentHome } from '@rumo/git';
import { hiddenFrom } from '../../runs/run-context.ts';
import { AwaitingApproval } from '../../runs/ask-approval.ts';
import type { Turn } from '../runtime.ts';
import { Gatekeeper, settleAwaitedCall } from './gatekeeper.ts';
import { attachedFolders, offerPictures } from './offer-attachments.ts';
import type { Oversight } from './oversight.ts';
import { hasAgentSession, noteAgentSession } from './known-sessions.ts';
import { withToolServer } from './serve-tools.ts';
import { Transcriber } from './transcriber.ts';
import { withCheckout } from './with-checkout.ts';
import { countKnown, findAgentSession, writeFollowUp, writePrompt } from './write-prompt.ts';

const maxFollowUps = 3;

const failedBy: Partial<Record<PromptResponse['stopReason'], FailureCode>> = {
  max_tokens: 'reply_too_long',
  max_turn_requests: 'step_limit',
  refusal: 'provider_error',
};

interface Talk {
  connection: AcpConnection;
  turn: Turn;
  root: string;
  folder: string;
  servers: StdioServer[];
  signal: AbortSignal;
  fail: (error: unknown) => void;
  oversight: Oversight;
}

async function talk(
  agent: Agent,
  { connection, turn, root, folder, servers, signal, fail, oversight }: Talk,
): Promise<void> {
  const { writer } = turn.job;
  const earlier = findAgentSession(turn.history, connection.id);
  const isHere = earlier !== undefined && hasAgentSession(root, earlier.id);
  const { sessionId: id, replay } = await agent.openSession(
    servers,
    isHere ? earlier.id : undefined,
  );
  await noteAgentSession(root, id);
  const model = toStorable(
    excerpt([agent.title, connection.model].filter(Boolean).join(', '), 300),
  );
  turn.begin({ model, agentSession: { connectionId: connection.id, id } });

  const transcriber = new Transcriber({
    writer,
    folder,
    tools: { ...turn.equipment.tools, ...turn.equipment.rumoTools },
    usedBy: { connectionId: connection.id, model },
    approvedCall: await settleAwaitedCall(turn),
    beforeStep: (steps) =>
      steps < turn.maxSteps
        ? writer.assertAllowance()
        : Promise.reject(new FailureError('step_limit')),
    fail,
  });
  const gatekeeper = new Gatekeeper(turn, transcriber, signal);
  oversight.begin(agent, gatekeeper);
  const listener: AgentListener = {
    onUpdate(update) {
      // An agent that is ended while it waits takes that for a refusal, but the request still stands.
      if (!(gatekeeper.isWaiting && signal.aborted)) transcriber.hear(update);
    },
    onPermission: (call) =>
      gatekeeper.decide(call).catch((error: unknown) => {
        fail(error);
        return false;
      }),
  };

  let prompt = writePrompt(turn, earlier && replay && countKnown(earlier, replay));
  for (let followUps = 0; followUps <= maxFollowUps; followUps += 1) {
    await writer.assertAllowance();
    let answer: PromptResponse | undefined;
    try {
      answer = await agent.prompt(prompt, listener, followUps ? [] : offerPictures(agent, turn));
    } catch (error) {
      throw gatekeeper.isWaiting && turn.job.stopping.aborted ? new AwaitingApproval() : error;
    } finally {
      await transcriber.finish(answer);
    }
    const code = failedBy[answer.stopReason];
    if (code) throw await agent.failure(code);

    // Some agents end their turn when they are refused, and none has heard the reason.
    const refusals = gatekeeper.refusals.splice(0);
    if (answer.stopReason === 'cancelled' && refusals.length === 0)
      throw new FailureError('agent_error', 'It gave up its turn, though nobody stopped it.');
    const hasAnswered =
      transcriber.hasReplied || (transcriber.hasActed && !turn.equipment.worktree);
    if (!refusals.some(({ reason }) => reason !== null || !hasAnswered)) break;
    prompt = writeFollowUp(refusals);
  }
  if (!transcriber.hasReplied && !transcriber.hasActed) throw await agent.failure('empty_reply');
}

/** Has an Agent Client Protocol agent answer a turn, inside the sandbox, with tools of its own. */
export async function converseOverAcp(
  connection: AcpConnection,
  turn: Turn,
  oversight: Oversight,
): Promise<void> {
  const { job, equipment } = turn;
  const failed = new AbortController();
  const fail = (error: unknown): void => failed.abort(error);
  const signal = AbortSignal.any([job.signal, failed.signal]);

  await withCheckout(turn, ({ root, folder, clone }) =>
    withToolServer(equipment.rumoTools, { fail, oversight }, ({ servers, readable }) => {
      const home = codingAgentHome(root, connection.id);
      const access = {
        folder,
        clone,
        home,
        readable: [...readable, ...attachedFolders(job)],
        canWrite: equipment.worktree !== undefined,
        hidden: hiddenFrom(job),
        limits: job.run.project.commandLimits,
      };
      const launch = {
        connection,
        access,
        signal,
        sandbox: job.sandbox,
        silenceSeconds: job.run.project.commandTimeoutSeconds,
      };
      return withAgent(launch, (agent) =>
        talk(agent, { connection, turn, root, folder, servers, signal, fail, oversight }),
      );
    }),
  );
}
