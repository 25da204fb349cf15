import type { ReactNode } from 'react';
import { NotLoaded } from '../../components/NotLoaded.tsx';

export function NotLoadedPage(): ReactNode {
  return (
    <main id="main">
      <NotLoaded />
    </main>
  );
}
