import { limits, type Session } from '@rumo/contract';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { api } from '../../lib/api.ts';
import { paramsOf } from '../../lib/queries.ts';
import type { SessionLog } from './use-session-log.ts';

/** The conversation's part of the log, or one task's. Busy tasks can fill the whole tail, so it pages back by itself. */
export function useThread(session: Session, log: SessionLog, taskId: string | null): SessionLog {
  const [opened] = useState(() => ({
    seq: log.events[0]?.seq ?? 1,
    isFull: log.events.filter((event) => event.taskId === taskId).length >= limits.pageItems,
  }));
  const earlier = useInfiniteQuery({
    queryKey: ['thread', session.id, taskId, opened.seq],
    queryFn: ({ pageParam }) =>
      api('listEvents', {
        params: paramsOf(session),
        query: { beforeSeq: pageParam, taskId: taskId ?? 'none' },
      }),
    initialPageParam: opened.seq,
    getNextPageParam: ({ items }) =>
      items.length === limits.pageItems ? items[0]?.seq : undefined,
    enabled: opened.seq > 1 && !opened.isFull,
    staleTime: 'static',
    gcTime: 0,
  });
  const pages = earlier.data?.pages;
  const events = useMemo(
    () => [
      ...(pages ?? []).toReversed().flatMap(({ items }) => items),
      ...log.events.filter((event) => event.taskId === taskId && event.seq >= opened.seq),
    ],
    [pages, log.events, taskId, opened.seq],
  );
  return {
    events,
    hasEarlier: pages ? earlier.hasNextPage : opened.seq > 1,
    loadEarlier: {
      mutate: () => void earlier.fetchNextPage(),
      isPending: earlier.isFetching,
      error: earlier.error,
    },
  };
}
