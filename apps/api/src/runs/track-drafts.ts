import { type Drafts, draftsAfterEvent, draftsAfterFragment } from '@rumo/contract';
import type { Bus } from '../platform/bus.ts';

/** Keeps each reply that is being written, for a page that opens halfway and for a turn that is cut short. */
export function trackDrafts(bus: Bus): ReadonlyMap<string, Drafts> {
  const bySession = new Map<string, Drafts>();
  function change(sessionId: string, fold: (drafts: Drafts) => Drafts): void {
    const drafts = fold(bySession.get(sessionId) ?? []);
    if (drafts.length > 0) bySession.set(sessionId, drafts);
    else bySession.delete(sessionId);
  }
  bus.subscribe((news) => {
    if (news.type === 'changes.missed') bySession.clear();
    if (news.type === 'fragment')
      change(news.sessionId, (drafts) => draftsAfterFragment(drafts, news.turnId, news.fragment));
    if (news.type === 'event')
      change(news.event.sessionId, (drafts) => draftsAfterEvent(drafts, news.event));
  });
  return bySession;
}
