import type { ReactNode } from 'react';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { NotShown } from '../../components/NotShown.tsx';

export function CrashPage(): ReactNode {
  return (
    <main>
      <NotShown>
        <BackToDashboard />
      </NotShown>
    </main>
  );
}
