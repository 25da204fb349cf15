import { type MarkedSession, parseTag, tagOf } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { mySessionsQuery, needsQuery } from '../../api/queries.ts';
import { useIsTabVisible } from '../../timing/use-is-visible.ts';

export interface Waiting {
  /** The sessions in which a question, a plan, a task or a workstream waits for the person. */
  needing: ReadonlySet<string>;
  isUnread: (marked: MarkedSession) => boolean;
  isOnScreen: (sessionId: string) => boolean;
  /** Those sessions, and the person's own whose agents have finished unseen. */
  count: number;
}

export function useWaiting(): Waiting {
  const { data: mine = [] } = useQuery(mySessionsQuery);
  const { data: needs = [] } = useQuery(needsQuery);
  const openTag = parseTag(useParams().tag ?? '');
  const isVisible = useIsTabVisible();

  const isOnScreen = (sessionId: string): boolean => isVisible && tagOf(sessionId) === openTag;
  const isUnread = ({ session, readSeq }: MarkedSession): boolean =>
    session.lastSeq > (readSeq ?? 0) && !isOnScreen(session.id);
  const finished = mine.filter(
    (marked) => marked.readSeq !== null && !marked.session.working && isUnread(marked),
  );
  return {
    needing: new Set(needs.map(({ session }) => session.id)),
    isUnread,
    isOnScreen,
    count: new Set([...needs, ...finished].map(({ session }) => session.id)).size,
  };
}
