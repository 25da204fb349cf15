import {
  type CommandResult,
  type EventPayload,
  type EventType,
  isTurnCause,
  type SessionEvent,
  type TokenUsage,
  type TurnCauseType,
} from '@rumo/contract';

export interface ToolUse {
  type: 'tool';
  seq: number;
  call: EventPayload<'tool.called'>;
  result?: EventPayload<'tool.returned'>;
  resultSeq?: number;
}

export interface CommandUse extends EventPayload<'command.started'> {
  type: 'command';
  seq: number;
  /** `null` when it was cut short. */
  result?: CommandResult | null;
}

const partTypes = [
  'agent.reasoned',
  'agent.replied',
  'agent.nudged',
  'history.summarized',
  'turn.briefed',
  'turn.references_attached',
  'turn.attachments_left_out',
  'questions.asked',
  'plan.proposed',
  'task.reviewed',
  'approval.decided',
] as const;

const milestoneTypes = [
  'note.added',
  'session.closed',
  'session.reopened',
  'session.promoted',
  'history.forked',
  'history.copied',
  'promotion.received',
  'promotion.copied',
  'plan.accepted',
  'plan.received',
  'execution.activated',
  'execution.delivered',
  'workstream.requested',
  'workstream.shipped',
  'workstream.abandoned',
  'workstream.reopened',
  'workstream.pull_request_changed',
  'workstream.feedback_arrived',
  'breaker.tripped',
  'breaker.reset',
  // Only a task that begins with the check, and so with no turn.
  'task.created',
  'task.edited',
  'task.restored',
  'task.submitted',
  'task.merge_requested',
  'task.merged',
  'task.reverted',
  'task.blocked',
  'task.cancelled',
  'approval.decided',
] as const;

export type TurnPart = ToolUse | CommandUse | SessionEvent<(typeof partTypes)[number]>;
export type Milestone = SessionEvent<(typeof milestoneTypes)[number]>;

export interface Turn {
  type: 'turn';
  id: string;
  /** Absent when the turn began before the events that are loaded. */
  cause?: SessionEvent<TurnCauseType>;
  start?: EventPayload<'turn.started'>;
  parts: TurnPart[];
  usage: TokenUsage;
  /** Why the model is not answering, until it does. */
  wait?: EventPayload<'turn.waiting'>;
  /** Its latest event is a request for approval. */
  hasAsked?: true;
  end?: EventPayload<'turn.ended'>;
  endSeq?: number;
}

export type Entry = Turn | CommandUse | Milestone;

function isOneOf<Type extends EventType>(
  event: SessionEvent,
  types: readonly Type[],
): event is SessionEvent & SessionEvent<Type> {
  return types.some((type) => type === event.type);
}

function addToTurn(turn: Turn, event: SessionEvent): void {
  turn.wait = event.type === 'turn.waiting' ? event.payload : undefined;
  turn.hasAsked = event.type === 'approval.requested' || undefined;
  if (isTurnCause(event)) turn.cause = event;
  else if (isOneOf(event, partTypes)) turn.parts.push(event);
  else if (event.type === 'turn.started') turn.start = event.payload;
  else if (event.type === 'turn.ended')
    Object.assign(turn, { end: event.payload, endSeq: event.seq });
  else if (event.type === 'tool.called')
    turn.parts.push({ type: 'tool', seq: event.seq, call: event.payload });
  else if (event.type === 'tool.returned') {
    const use = turn.parts.find(
      (part) => part.type === 'tool' && part.call.callId === event.payload.callId && !part.result,
    );
    if (use?.type === 'tool') Object.assign(use, { result: event.payload, resultSeq: event.seq });
  } else if (event.type === 'usage.recorded') {
    turn.usage.inputTokens += event.payload.inputTokens;
    turn.usage.outputTokens += event.payload.outputTokens;
  }
}

/** Groups events by turn, so that a message sent during a reply reads after that reply, not inside it. */
export function foldTranscript(events: SessionEvent[]): Entry[] {
  const turns = new Map<string, Turn>();
  const entries: Entry[] = [];
  let command: CommandUse | undefined;
  let askingTurnId: string | null = null;

  function turnWith(id: string): Turn {
    const turn = turns.get(id) ?? {
      type: 'turn',
      id,
      parts: [],
      usage: { inputTokens: 0, outputTokens: 0 },
    };
    if (!turns.has(id)) entries.push(turn);
    turns.set(id, turn);
    return turn;
  }

  for (const event of events) {
    // A task runs one command at a time, and only a message to its agent, or the outcome of its tests, can come in between.
    if (command && event.type !== 'message.sent' && event.type !== 'task.tests_tried') {
      command.result = event.type === 'command.ended' ? event.payload : null;
      command = undefined;
    }
    if (event.type === 'approval.requested') askingTurnId = event.turnId;
    const turnId = event.type === 'approval.decided' ? askingTurnId : event.turnId;
    const turn = turnId === null ? undefined : turnWith(turnId);

    if (event.type === 'command.started') {
      command = { type: 'command', seq: event.seq, ...event.payload };
      (turn?.parts ?? entries).push(command);
    } else if (turn) addToTurn(turn, event);
    else if (isOneOf(event, milestoneTypes)) entries.push(event);
  }
  const beganEarlier = (entry: Entry): number => Number(entry.type === 'turn' && !entry.cause);
  return entries.toSorted((a, b) => beganEarlier(b) - beganEarlier(a));
}
