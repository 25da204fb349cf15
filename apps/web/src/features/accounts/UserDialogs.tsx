import type { BodyOf, User } from '@rumo/contract';
import { Checkbox, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../locales/use-text.ts';
import { AccountFields, readAccount } from './AccountFields.tsx';

export function NewUserDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText().accounts;
  const create = useChange('people', (body: BodyOf<'createUser'>) => api('createUser', { body }));
  return (
    <FormDialog
      title={text.add}
      submitLabel={text.submit}
      status={create}
      onSubmit={(field) =>
        create.mutate(
          { ...readAccount(field), admin: field('admin') !== '' },
          { onSuccess: onClose },
        )
      }
      onClose={onClose}
    >
      <AccountFields />
      <Checkbox name="admin" label={text.adminChoice} />
    </FormDialog>
  );
}

export function EditUserDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { accounts: text, common } = useText();
  const update = useChange('people', (body: BodyOf<'updateUser'>) =>
    api('updateUser', { params: { userId: user.id }, body }),
  );
  function submit(field: (name: string) => string): void {
    const flags = { admin: field('admin') !== '', disabled: field('disabled') !== '' };
    update.mutate(
      { name: field('name'), password: field('password') || undefined, ...flags },
      { onSuccess: onClose },
    );
  }

  return (
    <FormDialog
      title={user.email}
      submitLabel={common.save}
      status={update}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField autoFocus name="name" label={text.name} defaultValue={user.name} />
      <TextField
        name="password"
        type="password"
        autoComplete="new-password"
        label={text.newPassword}
        hint={text.keepPasswordHint}
      />
      <Checkbox name="admin" label={text.adminChoice} defaultChecked={user.admin} />
      <Checkbox name="disabled" label={text.disabledChoice} defaultChecked={user.disabled} />
    </FormDialog>
  );
}
