import type { BodyOf } from '@rumo/contract';
import { Button, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ApiForm } from '../../components/ApiForm.tsx';
import { useText } from '../../locales/use-text.ts';
import { useEnter } from './use-enter.ts';

export function SignInForm({ onSignedIn }: { onSignedIn: () => void }): ReactNode {
  const text = useText();
  const signIn = useEnter((body: BodyOf<'signIn'>) => api('signIn', { body }));
  return (
    <ApiForm
      status={signIn}
      onSubmit={(field) =>
        signIn.mutate(
          { email: field('email'), password: field('password') },
          { onSuccess: onSignedIn },
        )
      }
      footer={
        <Button type="submit" variant="primary" isPending={signIn.isPending}>
          {text.signIn.submit}
        </Button>
      }
    >
      <TextField
        autoFocus
        name="email"
        inputMode="email"
        autoComplete="username"
        label={text.accounts.email}
      />
      <TextField
        name="password"
        type="password"
        autoComplete="current-password"
        label={text.accounts.password}
      />
    </ApiForm>
  );
}
