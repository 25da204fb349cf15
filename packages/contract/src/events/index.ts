import { z } from 'zod';
import { actor, id, seq, timestamp } from '../primitives.ts';
import { conversationEvents } from './conversation.ts';
import type { EventDefinition } from './definition.ts';
import { workEvents } from './work.ts';

export * from './conversation.ts';

export const eventDefinitions = { ...conversationEvents, ...workEvents };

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

/** The events that ask for a turn. */
const turnCauses = [
  'message.sent',
  'turn.retried',
  'ideation.started',
  'questions.answered',
  'task.created',
  'task.returned',
  'task.changes_requested',
  'task.retried',
  'task.review_requested',
] as const;
export type TurnCauseType = (typeof turnCauses)[number];

export function isTurnCause<Event extends EventBody>(
  event: Event,
): event is Extract<Event, { type: TurnCauseType }> {
  return turnCauses.some((type) => type === event.type);
}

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

/** The events that tell of a turn's progress and set nothing in motion, so that several can be posted at once. */
export const stepEvent = z.discriminatedUnion('type', [
  bodyOf('turn.started'),
  bodyOf('turn.briefed'),
  bodyOf('turn.waiting'),
  bodyOf('turn.resumed'),
  bodyOf('turn.references_attached'),
  bodyOf('turn.attachments_left_out'),
  bodyOf('agent.reasoned'),
  bodyOf('agent.replied'),
  bodyOf('agent.nudged'),
  bodyOf('tool.called'),
  bodyOf('tool.returned'),
  bodyOf('usage.recorded'),
  bodyOf('history.summarized'),
]);
export type StepEvent = z.output<typeof stepEvent>;

/** The events that only the holder of a run's fencing token may post. */
export const runEvent = z.discriminatedUnion('type', [
  ...stepEvent.options,
  bodyOf('turn.ended'),
  bodyOf('questions.asked'),
  bodyOf('plan.proposed'),
  bodyOf('task.prepared'),
  bodyOf('task.committed'),
  bodyOf('task.checked'),
  bodyOf('task.hosts_refused'),
  bodyOf('task.reviewed'),
  bodyOf('command.started'),
  bodyOf('command.ended'),
  bodyOf('approval.requested'),
]);
export type RunEvent = z.output<typeof runEvent>;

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
