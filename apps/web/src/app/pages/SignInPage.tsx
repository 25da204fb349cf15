import { Card, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { meQuery } from '../../api/queries.ts';
import { SignInForm } from '../../features/accounts/SignInForm.tsx';
import { setupQuery } from '../../features/accounts/use-enter.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { Page } from './Page.tsx';

export function SignInPage(): ReactNode {
  const text = useText().signIn;
  const state = useLocation().state as { returnTo: string } | null;
  const { data: me } = useQuery(meQuery);
  const { data: setup } = useQuery(setupQuery);
  if (me) return <Navigate replace to={state?.returnTo ?? paths.dashboard} />;

  return (
    <Page width="narrow" title={text.title}>
      {setup?.needed && <Notice>{text.noAdminYet}</Notice>}
      <Card>
        <SignInForm />
      </Card>
      <Muted>{text.help}</Muted>
    </Page>
  );
}
