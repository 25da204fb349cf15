import type { Session } from '@rumo/contract';
import { TextField } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { useText } from '../../../locales/use-text.ts';
import { writeOut } from './edit-plan.ts';
import { PlanFormDialog } from './PlanFormDialog.tsx';
import type { PlanDraft } from './use-plan-draft.ts';

export function ReviseDialog({
  session,
  draft,
  wish,
}: {
  session: Session;
  draft: PlanDraft;
  wish: string;
}): ReactNode {
  const { plan: text, composer } = useText();
  const once = useIdempotencyKey();
  const send = useMutation({
    mutationFn: () =>
      once(wish, (idempotencyKey) =>
        api('sendMessage', {
          params: paramsOf(session),
          body: {
            text: [
              text.revision(wish.trim()),
              ...(draft.isEdited ? [text.withEdits, writeOut(draft.plan)] : []),
            ].join('\n\n'),
          },
          idempotencyKey,
        }),
      ),
    onSuccess: draft.markSent,
  });
  return (
    <PlanFormDialog
      isEdited={wish.trim() !== ''}
      title={text.revise}
      submitLabel={composer.send}
      status={send}
      onSubmit={() => send.mutate()}
      onClose={() => draft.show()}
    >
      <TextField
        autoFocus
        rows={3}
        name="text"
        label={text.whatToChange}
        value={wish}
        onChange={(typed) => draft.show({ type: 'revise', wish: typed })}
      />
    </PlanFormDialog>
  );
}
