import { ApiError, type Session, type SessionEvent, tagOf } from '@rumo/contract';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { api } from '../../lib/api.ts';
import { paramsOf, sessionQuery } from '../../lib/queries.ts';
import { useSignedIn } from '../../lib/signed-in.ts';
import { useIdempotencyKey } from '../../lib/use-idempotency-key.ts';
import { useSavedText } from '../../lib/use-saved-text.ts';

interface Outgoing {
  typed: string;
  setTyped: (text: string) => void;
  /** Whether sending starts ideation, taking along whatever was typed. */
  startsIdeation: boolean;
  send: UseMutationResult<unknown, Error, string>;
}

/** What the person is writing. It leaves the field only once the server has it. */
export function useOutgoing(
  session: Session,
  taskId: string | undefined,
  events: SessionEvent[],
): Outgoing {
  const { me } = useSignedIn();
  const [typed, setTyped] = useSavedText(`unsent ${me.id} ${taskId ?? session.id}`, (saved) => {
    // The page may have been reloaded before the answer to sending it came.
    const last = events.findLast(({ actor }) => actor.id === me.id)?.payload;
    return last && 'text' in last && last.text === saved ? '' : saved;
  });
  const client = useQueryClient();
  const once = useIdempotencyKey();
  const startsIdeation = !taskId && session.kind === 'criativa' && !session.ideationStarted;

  // Ideation may have started though its answer was lost. The same text is then the same request, not a message.
  const unansweredIdea = useRef<string>(null);
  const send = useMutation({
    mutationFn(text: string) {
      const name =
        startsIdeation || text === unansweredIdea.current ? 'startIdeation' : 'sendMessage';
      return once([name, text], (idempotencyKey) =>
        api(name, { params: paramsOf(session), body: { text, taskId }, idempotencyKey }),
      );
    },
    onError(error, text) {
      if (error instanceof ApiError) unansweredIdea.current = null;
      else if (startsIdeation) unansweredIdea.current = text;
    },
    async onSuccess(_event, text) {
      unansweredIdea.current = null;
      if (startsIdeation) await client.invalidateQueries(sessionQuery(tagOf(session.id)));
      // They may have typed on while it was on its way.
      setTyped((current) => (current.startsWith(text) ? current.slice(text.length) : current));
    },
  });

  return { typed, setTyped, startsIdeation, send };
}
