import { TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';

export function readAccount(field: (name: string) => string): {
  name: string;
  email: string;
  password: string;
} {
  return { name: field('name'), email: field('email'), password: field('password') };
}

export function AccountFields({ passwordHint }: { passwordHint?: string }): ReactNode {
  const text = useText().accounts;
  return (
    <>
      <TextField autoFocus name="name" label={text.name} />
      <TextField name="email" inputMode="email" autoComplete="username" label={text.email} />
      <TextField
        name="password"
        type="password"
        autoComplete="new-password"
        label={text.password}
        hint={passwordHint ?? text.passwordHint}
      />
    </>
  );
}
