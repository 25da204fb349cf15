import type { BodyOf } from '@rumo/contract';
import { Checkbox } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../locales/use-text.ts';
import { AccountFields, readAccount } from './AccountFields.tsx';
import { setupQuery } from './use-enter.ts';

export function NewUserDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { accounts: text, oidc } = useText();
  const oidcName = useQuery(setupQuery).data?.oidcName;
  const create = useChange('people', (body: BodyOf<'createUser'>) => api('createUser', { body }));
  return (
    <FormDialog
      title={text.add}
      submitLabel={text.submit}
      status={create}
      onSubmit={(field) =>
        create.mutate(
          {
            ...readAccount(field),
            password: field('password') || undefined,
            admin: field('admin') !== '',
          },
          { onSuccess: onClose },
        )
      }
      onClose={onClose}
    >
      <AccountFields passwordHint={oidcName && oidc.invitationHint(oidcName)} />
      <Checkbox name="admin" label={text.adminChoice} />
    </FormDialog>
  );
}
