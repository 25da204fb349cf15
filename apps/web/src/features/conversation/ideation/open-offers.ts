import type { Plan, Session, SessionEvent } from '@rumo/contract';
import { evolveOffers, noOffers, type OpenOffers } from '@rumo/transcript';
import { createContext } from 'react';

interface Offers extends OpenOffers {
  /** Plans as they were accepted, edits included. */
  accepted: ReadonlyMap<number, Plan>;
}

export function findOpenOffers(events: SessionEvent[], canTalk: boolean): Offers {
  return {
    ...(canTalk ? events.reduce(evolveOffers, noOffers) : noOffers),
    accepted: new Map(
      events.flatMap(({ type, payload }) =>
        type === 'plan.accepted' ? [[payload.proposedSeq, payload.plan]] : [],
      ),
    ),
  };
}

export const OffersContext = createContext<(Offers & { session: Session }) | null>(null);
