import { type Drafts, draftsAfterEvent, draftsAfterFragment } from '@rumo/contract';
import { createContext, type ReactNode, useState } from 'react';
import { useLiveMessages } from '../../signed-in/use-signed-in.ts';

export const DraftsContext = createContext<Drafts>([]);

/** Gathers what the session's agents are writing, also while their transcripts are not on screen. */
export function DraftsProvider({
  sessionId,
  children,
}: {
  sessionId: string;
  children: ReactNode;
}): ReactNode {
  const [drafts, setDrafts] = useState<Drafts>([]);
  useLiveMessages((message) => {
    if (message.type === 'fragment' && message.sessionId === sessionId) {
      setDrafts((current) => draftsAfterFragment(current, message.turnId, message));
    } else if (message.type === 'event') {
      setDrafts((current) => draftsAfterEvent(current, message.event));
    }
  });
  return <DraftsContext value={drafts}>{children}</DraftsContext>;
}
