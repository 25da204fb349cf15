import type { BodyOf } from '@rumo/contract';
import { Checkbox } from '@rumo/ui';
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
