import { type Draft, draftAfterEvent, draftAfterFragment } from '@rumo/contract';
import type { Bus } from '../platform/bus.ts';

/** Keeps each reply that is being written, for a page that opens halfway and for a turn that is cut short. */
export function trackDrafts(bus: Bus): ReadonlyMap<string, Draft> {
  const drafts = new Map<string, Draft>();
  bus.subscribe((change) => {
    if (change.type === 'fragment') {
      const { sessionId, turnId, fragment } = change;
      drafts.set(sessionId, draftAfterFragment(drafts.get(sessionId) ?? null, turnId, fragment));
    } else if (change.type === 'event') {
      const { sessionId } = change.event;
      const draft = draftAfterEvent(drafts.get(sessionId) ?? null, change.event);
      if (draft) drafts.set(sessionId, draft);
      else drafts.delete(sessionId);
    }
  });
  return drafts;
}
