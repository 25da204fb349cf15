import type { Session } from '@rumo/contract';
import { Notice, TextField } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { kindIcons } from '../../components/KindBadge.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';

function PromoteDialog({ session, onClose }: { session: Session; onClose: () => void }): ReactNode {
  const { promotion: text, chooser } = useText();
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  const promote = useMutation({
    mutationFn: (name: string) =>
      once(name, (idempotencyKey) =>
        api('promoteSession', { params: paramsOf(session), body: { name }, idempotencyKey }),
      ),
    onSuccess: ({ id }) => navigate(paths.session(id)),
  });
  return (
    <FormDialog
      title={text.title}
      submitLabel={text.submit}
      status={promote}
      onSubmit={(field) => promote.mutate(field('name'))}
      onClose={onClose}
    >
      <p>
        {text.explanation} {text.cutAnswers}
      </p>
      {session.working && <Notice>{text.stillAnswering}</Notice>}
      <TextField autoFocus name="name" label={chooser.name} defaultValue={session.name ?? ''} />
    </FormDialog>
  );
}

export function PromoteButton({ session }: { session: Session }): ReactNode {
  const text = useText().promotion;
  return (
    <DialogButton
      variant="quiet"
      icon={kindIcons.criativa}
      dialog={(close) => <PromoteDialog session={session} onClose={close} />}
    >
      {text.title}
    </DialogButton>
  );
}
