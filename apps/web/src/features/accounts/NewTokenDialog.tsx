import { Dialog, Stack, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { Copyable } from '../../components/Copyable.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../locales/use-text.ts';

export function NewTokenDialog({
  userId,
  onClose,
}: {
  userId: string;
  onClose: () => void;
}): ReactNode {
  const { tokens: text, common } = useText();
  const create = useChange('tokens', (name: string) =>
    api('createToken', { params: { userId }, body: { name } }),
  );

  if (create.data) {
    return (
      <Dialog title={create.data.name} closeLabel={common.close} onClose={onClose}>
        <Stack>
          <p>{text.shownOnce}</p>
          <Copyable value={create.data.token} />
        </Stack>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={text.create}
      submitLabel={text.submit}
      status={create}
      onSubmit={(field) => create.mutate(field('name'))}
      onClose={onClose}
    >
      <TextField autoFocus name="name" label={text.name} hint={text.nameHint} />
    </FormDialog>
  );
}
