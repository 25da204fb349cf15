import type { BodyOf } from '@rumo/contract';
import { Button } from '@rumo/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ApiForm } from '../../components/ApiForm.tsx';
import { useText } from '../../locales/use-text.ts';
import { AccountFields, readAccount } from './AccountFields.tsx';
import { useEnter } from './use-enter.ts';

export function FirstAdminForm({ token }: { token: string }): ReactNode {
  const text = useText().setup;
  const create = useEnter((body: BodyOf<'completeSetup'>) => api('completeSetup', { body }));
  return (
    <ApiForm
      status={create}
      onSubmit={(field) => create.mutate({ token, ...readAccount(field) })}
      footer={
        <Button type="submit" variant="primary" isPending={create.isPending}>
          {text.submit}
        </Button>
      }
    >
      <AccountFields />
    </ApiForm>
  );
}
