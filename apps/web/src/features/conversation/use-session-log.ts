import type { Session, SessionEvent } from '@rumo/contract';
import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import { useLiveMessages, useSignedIn } from '../../signed-in/use-signed-in.ts';

/** Events that lie beyond those loaded. */
export interface More {
  load: () => void;
  isPending: boolean;
  error: Error | null;
}

export interface SessionLog {
  /** An unbroken run of events that ends at the newest. */
  events: SessionEvent[];
  earlier: More | null;
}

/** The events that a screen opens on. Fetched once a visit: the socket brings the rest. */
export function useTail(session: Session): UseQueryResult<SessionEvent[]> {
  return useQuery({
    queryKey: ['tail', session.id],
    queryFn: async () => (await api('listEvents', { params: paramsOf(session) })).items,
    staleTime: 'static',
    gcTime: 0,
  });
}

/** The log as it grows from `tail`: forwards over the socket, and backwards on request. */
export function useSessionLog(session: Session, tail: SessionEvent[]): SessionLog {
  const { live } = useSignedIn();
  const [events, setEvents] = useState(tail);
  const [openedAtSeq] = useState(tail.at(-1)?.seq ?? 0);
  const firstSeq = events[0]?.seq ?? 1;

  useEffect(() => live.follow(session.id, openedAtSeq), [live, session.id, openedAtSeq]);
  useLiveMessages((message) => {
    if (message.type !== 'event' || message.event.sessionId !== session.id) return;
    setEvents((known) =>
      message.event.seq > (known.at(-1)?.seq ?? 0) ? [...known, message.event] : known,
    );
  });

  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      api('listEvents', { params: paramsOf(session), query: { beforeSeq: firstSeq } }),
    onSuccess: ({ items }) =>
      setEvents((known) => [...items.filter(({ seq }) => seq < (known[0]?.seq ?? 1)), ...known]),
  });

  return { events, earlier: firstSeq > 1 ? { load: () => mutate(), isPending, error } : null };
}
