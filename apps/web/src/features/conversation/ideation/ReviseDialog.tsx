import type { Plan, Session } from '@rumo/contract';
import { TextField } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { useText } from '../../../locales/use-text.ts';
import { writeOut } from './edit-plan.ts';

export function ReviseDialog({
  session,
  edited,
  onClose,
}: {
  session: Session;
  edited: Plan | null;
  onClose: () => void;
}): ReactNode {
  const { plan: text, composer } = useText();
  const once = useIdempotencyKey();
  const send = useMutation({
    mutationFn: (wish: string) =>
      once(wish, (idempotencyKey) =>
        api('sendMessage', {
          params: paramsOf(session),
          body: {
            text: [
              text.revision(wish.trim()),
              ...(edited ? [text.withEdits, writeOut(edited)] : []),
            ].join('\n\n'),
          },
          idempotencyKey,
        }),
      ),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={text.revise}
      submitLabel={composer.send}
      status={send}
      onSubmit={(field) => send.mutate(field('text'))}
      onClose={onClose}
    >
      <TextField autoFocus rows={3} name="text" label={text.whatToChange} />
    </FormDialog>
  );
}
