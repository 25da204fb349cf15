import { Muted } from '@rumo/ui';
import type { ReactNode } from 'react';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { useText } from '../../locales/use-text.ts';
import { Page } from './Page.tsx';

export function NotFoundPage({ thing }: { thing: 'page' | 'project' | 'session' }): ReactNode {
  const text = useText().notFound;
  return (
    <Page width="narrow" title={text[thing]} subtitle={<Muted>{text.description}</Muted>}>
      <div>
        <BackToDashboard />
      </div>
    </Page>
  );
}
