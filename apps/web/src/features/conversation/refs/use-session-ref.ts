import {
  type RefChoice,
  type Session,
  type SessionEvent,
  workingRef,
  workstreamOfRef,
} from '@rumo/contract';
import { useMemo } from 'react';

function guessKind(ref: string): RefChoice['kind'] {
  if (ref === workingRef) return 'working';
  if (workstreamOfRef(ref)) return 'workstream';
  if (ref.startsWith('pull:')) return 'pull';
  return /^[\da-f]{40,}$/.test(ref) ? 'commit' : 'branch';
}

/** A session holds only its ref's name. The last question about it says what that is, unless it is not loaded. */
export function useSessionRef({ ref }: Session, events: SessionEvent[]): RefChoice | null {
  const asked = useMemo(
    () =>
      events
        .map(({ payload }) => ('subject' in payload ? payload.subject : undefined))
        .findLast((subject) => subject?.ref === ref),
    [events, ref],
  );
  return useMemo(
    () => asked ?? (ref === null ? null : { ref, kind: guessKind(ref) }),
    [asked, ref],
  );
}
