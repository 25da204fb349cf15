import { Button, EmptyState } from '@rumo/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { useText } from '../../lib/text.ts';

export function CrashPage(): ReactNode {
  const text = useText().crash;
  return (
    <main>
      <EmptyState icon={TriangleAlert} title={text.title} description={text.description}>
        <BackToDashboard />
        <Button variant="primary" onPress={() => location.reload()}>
          {text.reload}
        </Button>
      </EmptyState>
    </main>
  );
}
