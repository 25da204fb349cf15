import { type EventType, type Need, rumoActorId, type SessionEvent } from '@rumo/contract';

/**
 * What an agent has put to a person that they can still act on, each by the `seq` of its event. The
 * cards in a conversation, the routes behind them and Needs you all go by this.
 */
export interface OpenOffers {
  questionsSeq: number | null;
  planSeq: number | null;
}

export const noOffers: OpenOffers = { questionsSeq: null, planSeq: null };

const replies: EventType[] = [
  'questions.answered',
  'message.sent',
  'task.changes_requested',
  'task.retried',
];

/** Whatever a person tells the agent next stands for their answer. Rumo's own retries do not. */
export function closesQuestions({ type, actor }: Pick<SessionEvent, 'type' | 'actor'>): boolean {
  return replies.includes(type) && actor.id !== rumoActorId;
}

/** A plan outlasts any talk about it. It is open until it is accepted, or another takes its place. */
export function evolveOffers(offers: OpenOffers, event: SessionEvent): OpenOffers {
  if (event.type === 'questions.asked') return { ...offers, questionsSeq: event.seq };
  if (event.type === 'plan.proposed') return { ...offers, planSeq: event.seq };
  if (event.type === 'plan.accepted') return { ...offers, planSeq: null };
  return closesQuestions(event) ? { ...offers, questionsSeq: null } : offers;
}

/** Questions come first, since their answers may change the plan. */
export function awaitedBy({ questionsSeq, planSeq }: OpenOffers): Need['awaiting'] {
  if (questionsSeq !== null) return 'answers';
  return planSeq === null ? null : 'plan';
}
