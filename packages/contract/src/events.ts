import { z } from 'zod';
import { failure } from './connections.ts';
import { limits } from './limits.ts';
import { commitId, id, noFields, timestamp } from './primitives.ts';
import { tokenUsage } from './sessions.ts';
import { isStorable, notStorable, storableText, textUpTo } from './text.ts';

export const maximumSeq = 2 ** 31 - 1;
const seq = z.int().min(1).max(maximumSeq);

export const anyMessageText = textUpTo(limits.messageCharacters);
export const messageText = anyMessageText.regex(/\S/, 'must not be blank');
const agentText = z.strictObject({ text: textUpTo(limits.replyCharacters) });

export const agentName = z.enum(['consultant', 'criativo']);
export type AgentName = z.output<typeof agentName>;

const turnOutcome = z.enum(['completed', 'stopped', 'failed', 'interrupted']);
export type TurnOutcome = z.output<typeof turnOutcome>;

function holdsOnlyStorableText(value: unknown): boolean {
  if (typeof value === 'string') return isStorable(value);
  if (typeof value !== 'object' || value === null) return true;
  return Object.entries(value).flat().every(holdsOnlyStorableText);
}

interface EventDefinition {
  payload: z.ZodType;
  /** Whether only producing work can cause it. A consultative session refuses these. */
  producing: boolean;
  /** Whether a closed session still takes it. */
  whileClosed?: true;
}

export const eventDefinitions = {
  'note.added': { producing: false, payload: z.strictObject({ text: messageText }) },
  'execution.activated': { producing: true, payload: noFields },
  'session.closed': { producing: false, payload: noFields },
  'session.reopened': { producing: false, whileClosed: true, payload: noFields },

  'ideation.started': {
    producing: true,
    payload: z.strictObject({ text: messageText.optional() }),
  },
  'message.sent': { producing: false, payload: z.strictObject({ text: messageText }) },
  'turn.retried': { producing: false, payload: z.strictObject({ retriedTurnId: id }) },

  'turn.started': {
    producing: false,
    payload: z.strictObject({
      agent: agentName,
      model: storableText,
      branch: storableText,
      commit: commitId,
      /** Why the source could not be fetched, when the turn reads an earlier copy. */
      refreshError: storableText.optional(),
    }),
  },
  'agent.reasoned': { producing: false, payload: agentText },
  'agent.replied': { producing: false, payload: agentText },
  'tool.called': {
    producing: false,
    payload: z.strictObject({
      callId: storableText,
      name: storableText,
      input: z.record(z.string(), z.unknown()).refine(holdsOnlyStorableText, notStorable),
    }),
  },
  'tool.returned': {
    producing: false,
    payload: z.strictObject({ callId: storableText, output: storableText, failed: z.boolean() }),
  },
  'usage.recorded': {
    producing: false,
    payload: tokenUsage.extend({ connectionId: id, model: storableText }),
  },
  'history.summarized': {
    producing: false,
    payload: z.strictObject({
      /** The summary stands in for every turn that was asked for at or before this `seq`. */
      throughSeq: seq,
      /** `null` when no summary could be made, so those turns are left out. */
      text: storableText.nullable(),
    }),
  },
  'turn.ended': {
    producing: false,
    payload: z.strictObject({ outcome: turnOutcome, failure: failure.optional() }),
  },
} as const satisfies Record<string, EventDefinition>;

export type EventType = keyof typeof eventDefinitions;
export const eventTypes = Object.keys(eventDefinitions) as EventType[];

export function eventRules(type: EventType): { producing: boolean; whileClosed: boolean } {
  const definition: EventDefinition = eventDefinitions[type];
  return { producing: definition.producing, whileClosed: definition.whileClosed ?? false };
}

export type EventPayload<Type extends EventType> = z.output<
  (typeof eventDefinitions)[Type]['payload']
>;

/** What a writer supplies; the funnel adds the rest. */
export type EventBody<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each; payload: EventPayload<Each> };
}[Type];

function bodyOf<Type extends EventType>(type: Type) {
  const payload: (typeof eventDefinitions)[Type]['payload'] = eventDefinitions[type].payload;
  return z.strictObject({ type: z.literal(type), payload });
}

/** The events that a person or a script may post. */
export const postedEvent = z.discriminatedUnion(
  'type',
  [bodyOf('note.added'), bodyOf('execution.activated')],
  'must be "note.added" or "execution.activated"',
);
export type PostedEvent = z.output<typeof postedEvent>;

/** The events that only the holder of a run's fencing token may post. */
export const runEvent = z.discriminatedUnion('type', [
  bodyOf('turn.started'),
  bodyOf('agent.reasoned'),
  bodyOf('agent.replied'),
  bodyOf('tool.called'),
  bodyOf('tool.returned'),
  bodyOf('usage.recorded'),
  bodyOf('history.summarized'),
  bodyOf('turn.ended'),
]);
export type RunEvent = z.output<typeof runEvent>;

const actor = z.object({ kind: z.enum(['user', 'agent', 'system']), id: z.string() });
export type Actor = z.output<typeof actor>;

const envelope = z.object({
  sessionId: id,
  seq,
  actor,
  turnId: id.nullable(),
  taskId: id.nullable(),
  createdAt: timestamp,
});

export type SessionEvent<Type extends EventType = EventType> = z.output<typeof envelope> &
  EventBody<Type>;

// Mapping over the types loses the link between each type and its payload; the cast restores it.
export const sessionEvent = z
  .union(eventTypes.map((type) => envelope.extend(bodyOf(type).shape)))
  .meta({ id: 'SessionEvent' }) as z.ZodType as z.ZodType<SessionEvent>;

export const eventPage = z.object({ items: z.array(sessionEvent), lastSeq: z.int() });
export type EventPage = z.output<typeof eventPage>;
