import type { SessionEvent, TurnCauseType } from '@rumo/contract';
import type { Entry, Turn } from './fold-transcript.ts';

/** Something that an agent was asked, and its tries at it. Retry adds a try, and only the latest counts. */
export interface Attempts {
  cause: SessionEvent<Exclude<TurnCauseType, 'turn.retried'>>;
  failed: Turn[];
  latest: Turn;
}

/** Puts each retry with the turn that it retried. A turn whose cause is not loaded is left out. */
export function groupAttempts(entries: Entry[]): Attempts[] {
  const groups: Attempts[] = [];
  for (const turn of entries.filter((entry) => entry.type === 'turn')) {
    const { cause } = turn;
    if (cause?.type === 'turn.retried') {
      const group = groups.findLast(({ latest }) => latest.id === cause.payload.retriedTurnId);
      if (group) Object.assign(group, { failed: [...group.failed, group.latest], latest: turn });
    } else if (cause) groups.push({ cause, failed: [], latest: turn });
  }
  return groups;
}
