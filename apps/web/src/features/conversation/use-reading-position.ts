import { useState } from 'react';
import { useNavigationType } from 'react-router-dom';

/** The row at the top of the screen, by its event, and how far it has scrolled out of sight. */
export interface ReadingPosition {
  seq: number;
  offsetPx: number;
}

/** Where each conversation was last being read, unless that was its end. */
const positions = new Map<string, ReadingPosition>();

/**
 * Gives the position to reopen a conversation at, when the person has come back to it by Back or
 * Forward. It holds until `leave` is called, or until the address asks for another event than `at`.
 */
export function useReadingPosition(
  threadId: string,
  at: number | undefined,
): {
  resumed: ReadingPosition | undefined;
  remember: (position: ReadingPosition | undefined) => void;
  leave: () => void;
} {
  const hasComeBack = useNavigationType() === 'POP';
  const [arrival, setArrival] = useState(
    hasComeBack ? { at, position: positions.get(threadId) } : null,
  );
  if (arrival && arrival.at !== at) setArrival(null);
  return {
    resumed: arrival?.position,
    remember: (position) => {
      if (position) positions.set(threadId, position);
      else positions.delete(threadId);
    },
    leave: () => setArrival(null),
  };
}
