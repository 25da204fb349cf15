import { Button, Cluster, Muted } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';

export function SaveFooter({
  status,
}: {
  status: { isSuccess: boolean; isPending: boolean };
}): ReactNode {
  const text = useText().common;
  return (
    <Cluster align="end">
      <output>{status.isSuccess && <Muted>{text.saved}</Muted>}</output>
      <Button type="submit" isPending={status.isPending}>
        {text.save}
      </Button>
    </Cluster>
  );
}
