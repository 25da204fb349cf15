import type { EventPayload, SessionEvent, TokenUsage } from '@rumo/contract';

export interface ToolUse {
  type: 'tool';
  seq: number;
  call: EventPayload<'tool.called'>;
  result?: EventPayload<'tool.returned'>;
}

export type TurnPart =
  | ToolUse
  | SessionEvent<'agent.reasoned' | 'agent.replied' | 'history.summarized'>;

export interface Turn {
  type: 'turn';
  id: string;
  /** Absent when the turn began before the events that are loaded. */
  cause?: SessionEvent<'message.sent' | 'ideation.started' | 'turn.retried'>;
  start?: EventPayload<'turn.started'>;
  parts: TurnPart[];
  usage: TokenUsage;
  end?: EventPayload<'turn.ended'>;
}

export type Milestone = SessionEvent<
  'note.added' | 'execution.activated' | 'session.closed' | 'session.reopened'
>;
export type Entry = Turn | Milestone;

function isMilestone(event: SessionEvent): event is Milestone {
  return event.turnId === null;
}

function addToTurn(turn: Turn, event: Exclude<SessionEvent, Milestone>): void {
  switch (event.type) {
    case 'message.sent':
    case 'ideation.started':
    case 'turn.retried':
      turn.cause = event;
      break;
    case 'turn.started':
      turn.start = event.payload;
      break;
    case 'agent.reasoned':
    case 'agent.replied':
    case 'history.summarized':
      turn.parts.push(event);
      break;
    case 'tool.called':
      turn.parts.push({ type: 'tool', seq: event.seq, call: event.payload });
      break;
    case 'tool.returned': {
      const use = turn.parts.findLast(
        (part) => part.type === 'tool' && part.call.callId === event.payload.callId,
      );
      if (use?.type === 'tool') use.result = event.payload;
      break;
    }
    case 'usage.recorded':
      turn.usage.inputTokens += event.payload.inputTokens;
      turn.usage.outputTokens += event.payload.outputTokens;
      break;
    case 'turn.ended':
      turn.end = event.payload;
  }
}

/** Groups events by turn, so that a message sent during a reply reads after that reply, not inside it. */
export function foldTranscript(events: SessionEvent[]): Entry[] {
  const turns = new Map<string | null, Turn>();
  const entries: Entry[] = [];
  for (const event of events) {
    if (isMilestone(event)) {
      entries.push(event);
      continue;
    }
    let turn = turns.get(event.turnId);
    if (!turn) {
      turn = {
        type: 'turn',
        id: event.turnId ?? '',
        parts: [],
        usage: { inputTokens: 0, outputTokens: 0 },
      };
      turns.set(event.turnId, turn);
      entries.push(turn);
    }
    addToTurn(turn, event);
  }

  const beganEarlier = (entry: Entry): number => Number(entry.type === 'turn' && !entry.cause);
  return entries.toSorted((a, b) => beganEarlier(b) - beganEarlier(a));
}
