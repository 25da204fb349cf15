import { limits, type Session, type SessionEvent } from '@rumo/contract';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import type { More, SessionLog } from './use-session-log.ts';

export interface Thread extends SessionLog {
  /** The newest events, which `events` ends with unless there are `later` ones to load first. */
  live: SessionEvent[];
  later: More | null;
  /** Until the event that was asked for has arrived. */
  opening: { error: Error | null; refetch: () => unknown } | null;
}

interface Paging {
  session: Session;
  taskId: string | null;
  towards: 'beforeSeq' | 'afterSeq';
  from: number;
  /** The page that holds this `seq` is the last. */
  until: number;
  startsAtOnce: boolean;
}

function usePages({ session, taskId, towards, from, until, startsAtOnce }: Paging): {
  events: SessionEvent[] | undefined;
  more: More | null;
} {
  const isBackwards = towards === 'beforeSeq';
  const isPast = (seq: number): boolean => (isBackwards ? seq <= until : seq >= until);
  const { data, hasNextPage, fetchNextPage, isFetching, error } = useInfiniteQuery({
    queryKey: ['thread', session.id, taskId, towards, from],
    queryFn: ({ pageParam }) =>
      api('listEvents', {
        params: paramsOf(session),
        query: { [towards]: pageParam, taskId: taskId ?? 'none' },
      }),
    initialPageParam: from,
    getNextPageParam({ items }) {
      const edge = items.at(isBackwards ? 0 : -1)?.seq ?? until;
      return items.length === limits.pageItems && !isPast(edge) ? edge : undefined;
    },
    enabled: startsAtOnce && !isPast(from),
    staleTime: 'static',
    gcTime: 0,
  });
  const pages = data?.pages;
  const events = useMemo(
    () => (isBackwards ? pages?.toReversed() : pages)?.flatMap(({ items }) => items),
    [pages, isBackwards],
  );
  const load = (): void => void fetchNextPage({ cancelRefetch: false });
  return {
    events,
    more: (pages ? hasNextPage : !isPast(from)) ? { load, isPending: isFetching, error } : null,
  };
}

/**
 * The conversation's part of the log, or one task's. When `at` lies before the log's tail it opens
 * there, and pages both ways. Busy tasks can fill the whole tail, so it may page back by itself.
 */
export function useThread(
  session: Session,
  log: SessionLog,
  taskId: string | null,
  at: number | undefined,
): Thread {
  const [tail] = useState(() => ({
    seq: log.events[0]?.seq ?? 1,
    isEnough: log.events.filter((event) => event.taskId === taskId).length >= limits.pageItems,
  }));
  const seam = Math.min(at ?? tail.seq, tail.seq);
  const isFarBack = seam < tail.seq;
  const thread = { session, taskId };
  const earlier = usePages({
    ...thread,
    towards: 'beforeSeq',
    from: seam,
    until: 1,
    startsAtOnce: at !== undefined || !tail.isEnough,
  });
  const later = usePages({
    ...thread,
    towards: 'afterSeq',
    from: seam - 1,
    until: tail.seq - 1,
    startsAtOnce: true,
  });

  const live = useMemo(
    () => log.events.filter((event) => event.taskId === taskId && event.seq >= tail.seq),
    [log.events, taskId, tail.seq],
  );
  const reachesTail = later.more === null;
  const events = useMemo(
    () => [
      ...(earlier.events ?? []),
      ...(later.events ?? []).filter(({ seq }) => seq < tail.seq),
      ...(reachesTail ? live : []),
    ],
    [earlier.events, later.events, reachesTail, live, tail.seq],
  );
  const awaited = isFarBack && [earlier, later].find((side) => !side.events && side.more)?.more;
  return {
    events,
    live,
    earlier: earlier.more,
    later: later.more,
    opening: awaited ? { error: awaited.error, refetch: awaited.load } : null,
  };
}
