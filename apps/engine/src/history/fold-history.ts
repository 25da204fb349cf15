import { type EventPayload, isTurnCause, type SessionEvent } from '@rumo/contract';
import type { ModelMessage } from 'ai';
import type { ToolResult } from '../tools/tool.ts';
import { describeAcceptance, describeReferences, promptFor } from './prompts.ts';

export type Call = EventPayload<'tool.called'> & { seq: number; result?: ToolResult };

/** One answer of the model: some text, some tool calls, or both. */
export interface Step {
  text: string;
  calls: Call[];
  /** The answer as the provider gave it. Within a turn, some providers want their signed reasoning back. */
  original?: ModelMessage[];
}

/** Something a person said, and what the agent did about it. */
export interface Exchange {
  /** Of the event in which they said it. */
  seq: number;
  prompt: string;
  /** Whether the prompt is a person's, and what it refers to is still to be attached. */
  mayRefer?: boolean;
  steps: Step[];
  agentSession?: EventPayload<'turn.started'>['agentSession'];
  isRetry?: true;
}

export interface History {
  /** Stands in for everything before `earlier`. */
  summary: EventPayload<'history.summarized'> | null;
  earlier: Exchange[];
  current: Exchange;
}

function addToExchange({ steps }: Exchange, event: SessionEvent): void {
  const last = steps.at(-1);
  if (event.type === 'agent.replied') {
    steps.push({ text: event.payload.text, calls: [] });
  } else if (event.type === 'tool.called') {
    // A step's calls are all written before any of their results.
    if (last?.calls.every(({ result }) => !result))
      last.calls.push({ ...event.payload, seq: event.seq });
    else steps.push({ text: '', calls: [{ ...event.payload, seq: event.seq }] });
  } else if (event.type === 'tool.returned') {
    const isOpen = ({ callId, result }: Call): boolean =>
      callId === event.payload.callId && !result;
    // A coding agent can go on to other steps while a call is open.
    const call = steps.findLast(({ calls }) => calls.some(isOpen))?.calls.find(isOpen);
    if (call) call.result = event.payload;
  }
}

/** The conversation as the agent of turn `turnId` should see it: by turns, and without what is queued behind. */
export function foldHistory(events: SessionEvent[], turnId: string): History {
  const byTurn = new Map<string | null, Exchange>();
  const copied: Exchange[] = [];
  let news = '';
  const tooLong = new Set<Exchange>();
  let summary: History['summary'] = null;

  for (const event of events) {
    const exchange = byTurn.get(
      event.type === 'turn.retried' ? event.payload.retriedTurnId : event.turnId,
    );
    if (isTurnCause(event) && event.type !== 'turn.retried') {
      byTurn.set(event.turnId, {
        seq: event.seq,
        prompt: news + promptFor(event),
        mayRefer: event.actor.kind === 'user',
        steps: [],
      });
      news = '';
    } else if (event.type === 'promotion.copied') {
      const { text, reply } = event.payload;
      copied.push({
        seq: event.seq,
        prompt: text,
        steps: reply ? [{ text: reply, calls: [] }] : [],
      });
    } else if (event.type === 'plan.accepted') {
      news = describeAcceptance(event.payload.plan);
    } else if (event.type === 'history.summarized') {
      summary = event.payload;
    } else if (exchange && event.type === 'turn.retried') {
      // The question is put afresh, without the attempt that failed.
      byTurn.delete(event.payload.retriedTurnId);
      byTurn.set(event.turnId, {
        seq: exchange.seq,
        prompt: exchange.prompt,
        mayRefer: exchange.mayRefer,
        steps: [],
        isRetry: true,
      });
    } else if (exchange && event.type === 'turn.references_attached') {
      exchange.prompt += describeReferences(event.payload.references);
      exchange.mayRefer = false;
    } else if (exchange && event.type === 'turn.started') {
      exchange.agentSession = event.payload.agentSession;
      exchange.mayRefer = false;
    } else if (exchange && event.type === 'turn.ended') {
      // A message that no model call could hold would sink every later turn too.
      if (event.payload.failure?.code === 'context_overflow' && exchange.steps.length === 0)
        tooLong.add(exchange);
    } else if (exchange) {
      addToExchange(exchange, event);
    }
  }

  const current = byTurn.get(turnId);
  if (!current) throw new Error(`The log has no cause for turn ${turnId}`);
  const summarizedSeq = summary?.throughSeq ?? 0;
  const earlier = [...copied, ...byTurn.values()].filter(
    (each) => each.seq > summarizedSeq && each.seq < current.seq && !tooLong.has(each),
  );
  return { summary, earlier, current };
}
