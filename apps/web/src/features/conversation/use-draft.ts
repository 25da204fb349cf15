import { type Draft, draftAfterEvent, draftAfterFragment } from '@rumo/contract';
import { useState } from 'react';
import { useLiveMessages } from '../../lib/signed-in.ts';

/** What the agent is writing now. */
export function useDraft(sessionId: string): Draft | null {
  const [draft, setDraft] = useState<Draft | null>(null);
  useLiveMessages((message) => {
    if (message.type === 'fragment' && message.sessionId === sessionId) {
      setDraft((current) => draftAfterFragment(current, message.turnId, message));
    } else if (message.type === 'event') {
      setDraft((current) => draftAfterEvent(current, message.event));
    }
  });
  return draft;
}
