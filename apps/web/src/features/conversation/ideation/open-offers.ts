import type { EventType, Plan, Session, SessionEvent } from '@rumo/contract';
import { createContext } from 'react';

/** What an agent has put to the person that they can still act on, by `seq`. */
export interface OpenOffers {
  questionsSeq?: number;
  planSeq?: number;
  /** Plans as they were accepted, edits included. */
  accepted: ReadonlyMap<number, Plan>;
}

export function findOpenOffers(events: SessionEvent[], canTalk: boolean): OpenOffers {
  function openSeq(offer: EventType, ...closers: EventType[]): number | undefined {
    const last = events.findLast(({ type }) => type === offer || closers.includes(type));
    return canTalk && last?.type === offer ? last.seq : undefined;
  }
  return {
    questionsSeq: openSeq('questions.asked', 'questions.answered', 'message.sent', 'task.retried'),
    planSeq: openSeq('plan.proposed', 'plan.accepted'),
    accepted: new Map(
      events.flatMap(({ type, payload }) =>
        type === 'plan.accepted' ? [[payload.proposedSeq, payload.plan]] : [],
      ),
    ),
  };
}

export const OffersContext = createContext<(OpenOffers & { session: Session }) | null>(null);
