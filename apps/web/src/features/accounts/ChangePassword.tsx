import type { BodyOf } from '@rumo/contract';
import { Button, Card, Cluster, Notice, Section, TextField } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ApiForm } from '../../components/ApiForm.tsx';
import { useText } from '../../locales/use-text.ts';

export function ChangePassword(): ReactNode {
  const text = useText().accounts;
  const change = useMutation({
    mutationFn: (body: BodyOf<'changePassword'>) => api('changePassword', { body }),
  });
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
