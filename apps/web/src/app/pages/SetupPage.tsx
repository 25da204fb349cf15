import { Card, Muted } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { meQuery } from '../../api/queries.ts';
import { FirstAdminForm } from '../../features/accounts/FirstAdminForm.tsx';
import { setupQuery } from '../../features/accounts/use-enter.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { Page } from './Page.tsx';

export function SetupPage(): ReactNode {
  const text = useText().setup;
  const token = useSearchParams()[0].get('token')?.trim();
  const { data: me } = useQuery(meQuery);
  const { data: setup } = useQuery(setupQuery);
  if (me) return <Navigate replace to={paths.dashboard} />;
  if (!token || setup?.needed === false) return <Navigate replace to={paths.signIn} />;

  return (
    <Page width="narrow" title={text.title} subtitle={<Muted>{text.description}</Muted>}>
      <Card>
        <FirstAdminForm token={token} />
      </Card>
    </Page>
  );
}
