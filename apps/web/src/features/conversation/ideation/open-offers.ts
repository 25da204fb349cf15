import type { EventPayload, Session, SessionEvent } from '@rumo/contract';
import { evolveOffers, noOffers, type OpenOffers } from '@rumo/transcript';
import { createContext } from 'react';

interface Offers extends OpenOffers {
  /** How plans were accepted, by the `seq` of their proposals. */
  accepted: ReadonlyMap<number, EventPayload<'plan.accepted'>>;
  /** The newest plan, whether or not it is open. */
  lastPlanSeq: number | undefined;
}

export function findOpenOffers(events: SessionEvent[], canTalk: boolean): Offers {
  return {
    ...(canTalk ? events.reduce(evolveOffers, noOffers) : noOffers),
    lastPlanSeq: events.findLast(({ type }) => type === 'plan.proposed')?.seq,
    accepted: new Map(
      events.flatMap(({ type, payload }) =>
        type === 'plan.accepted' ? [[payload.proposedSeq, payload]] : [],
      ),
    ),
  };
}

export const OffersContext = createContext<(Offers & { session: Session }) | null>(null);
