import type { BodyOf } from '@rumo/contract';
import { Button, Card, Cluster, Notice, Section, TextField } from '@rumo/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ApiForm } from '../../components/ApiForm.tsx';
import { useText } from '../../locales/use-text.ts';
import { useSignedIn } from '../../signed-in/use-signed-in.ts';
import { signInMethodsQuery } from './sign-in-methods-query.ts';

export function ChangePassword(): ReactNode {
  const { accounts: text, oidc } = useText();
  const { data: methods } = useQuery(signInMethodsQuery(useSignedIn().me.id));
  const change = useMutation({
    mutationFn: (body: BodyOf<'changePassword'>) => api('changePassword', { body }),
  });
  if (methods?.hasPassword === false)
    return <Section title={text.password} description={oidc.noPassword} />;

  const submit = (
    <Cluster align="end">
      <Button type="submit" isPending={change.isPending}>
        {text.changePassword}
      </Button>
    </Cluster>
  );

  return (
    <Section title={text.password}>
      {change.isSuccess ? (
        <Notice tone="success">{text.passwordChanged}</Notice>
      ) : (
        <Card>
          <ApiForm
            status={change}
            onSubmit={(field) =>
              change.mutate({
                currentPassword: field('currentPassword'),
                newPassword: field('newPassword'),
              })
            }
            footer={submit}
          >
            <TextField
              name="currentPassword"
              type="password"
              autoComplete="current-password"
              label={text.currentPassword}
            />
            <TextField
              name="newPassword"
              type="password"
              autoComplete="new-password"
              label={text.newPassword}
              hint={text.passwordHint}
            />
          </ApiForm>
        </Card>
      )}
    </Section>
  );
}
