import type { Session } from '@rumo/contract';
import type { UseMutationResult } from '@tanstack/react-query';
import { api } from '../../lib/api.ts';
import { paramsOf } from '../../lib/queries.ts';
import { useSignedIn } from '../../lib/signed-in.ts';
import { useChange } from '../../lib/use-change.ts';
import { useIdempotencyKey } from '../../lib/use-idempotency-key.ts';
import { useSavedText } from './use-saved-text.ts';

interface Outgoing {
  typed: string;
  setTyped: (text: string) => void;
  /** Whether sending starts ideation, taking along whatever was typed. */
  startsIdeation: boolean;
  send: UseMutationResult<void, Error, string>;
}

/** What the person is writing. It leaves the field only once the server has it. */
export function useOutgoing(session: Session): Outgoing {
  const { me } = useSignedIn();
  const [typed, setTyped] = useSavedText(`unsent ${me.id} ${session.id}`);
  const once = useIdempotencyKey();
  const startsIdeation = session.kind === 'criativa' && !session.ideationStarted;

  const send = useChange('session', async (text: string) => {
    await once([startsIdeation, text], (idempotencyKey) =>
      api(startsIdeation ? 'startIdeation' : 'sendMessage', {
        params: paramsOf(session),
        body: { text },
        idempotencyKey,
      }),
    );
    // They may have typed on while it was on its way.
    setTyped((current) => (current.startsWith(text) ? current.slice(text.length) : current));
  });

  return { typed, setTyped, startsIdeation, send };
}
