import { useEffect, useEffectEvent, useRef } from 'react';
import { api } from '../../api/client.ts';
import { useDebounced } from '../../timing/use-debounced.ts';
import { useIsTabVisible } from '../../timing/use-is-visible.ts';

/** Tells the server how far the person has seen a session: at a pause, and when they look away or leave. */
export function useMarkRead(sessionId: string, lastSeq: number): void {
  const isVisible = useIsTabVisible();
  const settledSeq = useDebounced(lastSeq, 500);
  const toldSeq = useRef(-1);
  const tell = useEffectEvent(() => {
    if (lastSeq <= toldSeq.current) return;
    toldSeq.current = lastSeq;
    api('markSession', { params: { sessionId }, body: { readSeq: lastSeq } }).catch(() => {
      toldSeq.current = -1;
    });
  });
  useEffect(() => {
    if (!isVisible) return undefined;
    tell();
    return () => tell();
  }, [isVisible, settledSeq]);
}
