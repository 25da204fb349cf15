import type { SessionEvent } from '@rumo/contract';
import { VisuallyHidden } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/use-text.ts';

const spokenCharacters = 1000;

/** Tells a screen reader of each turn that ends while the page is open: once, and with its reply. */
export function ReplyAnnouncer({
  events,
  agent,
}: {
  events: SessionEvent[];
  agent: string;
}): ReactNode {
  const text = useText().conversation;
  const [openedSeq] = useState(events.at(-1)?.seq ?? 0);
  const end = events.findLast(({ type, seq }) => type === 'turn.ended' && seq > openedSeq);
  const reply =
    end && events.findLast(({ type, turnId }) => type === 'agent.replied' && turnId === end.turnId);
  return (
    <VisuallyHidden aria-live="polite">
      {end && (
        <p key={end.seq}>
          {reply?.type === 'agent.replied'
            ? text.replied(agent, reply.payload.text.slice(0, spokenCharacters))
            : text.turnEnded}
        </p>
      )}
    </VisuallyHidden>
  );
}
