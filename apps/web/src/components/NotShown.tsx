import { Button, EmptyState } from '@rumo/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';

/** Offers a reload, after any other way out that it is given. */
export function NotShown({ children }: { children?: ReactNode }): ReactNode {
  const text = useText().crash;
  return (
    <EmptyState icon={TriangleAlert} title={text.title} description={text.description}>
      {children}
      <Button variant="primary" onPress={() => location.reload()}>
        {text.reload}
      </Button>
    </EmptyState>
  );
}
