import { Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { useText } from '../../locales/use-text.ts';
import { executionQuery } from './queries.ts';

export function BreakerNotice({
  projectId,
  canWrite,
}: {
  projectId: string;
  canWrite: boolean;
}): ReactNode {
  const text = useText().tasks;
  const { data } = useQuery(executionQuery(projectId));
  if (!data?.breakerTripped) return null;
  const reset = (
    <ActionButton action={() => api('resetBreaker', { params: { projectId }, body: {} })}>
      {text.resetBreaker}
    </ActionButton>
  );
  return (
    <Notice tone="danger" action={canWrite && reset}>
      {text.breakerTripped}
    </Notice>
  );
}
