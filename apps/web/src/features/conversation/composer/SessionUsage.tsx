import { type Session, tagOf } from '@rumo/contract';
import { Muted } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useText } from '../../../locales/use-text.ts';

export function SessionUsage({
  session,
  taskId,
}: {
  session: Session;
  taskId?: string;
}): ReactNode {
  const text = useText();
  const { data: usage } = useQuery({
    queryKey: ['session', tagOf(session.id), 'usage', taskId],
    queryFn: async () =>
      taskId
        ? (await api('getTask', { params: { ...paramsOf(session), taskId } })).usage
        : api('getSessionUsage', { params: paramsOf(session) }),
  });
  return <Muted>{usage && text.usage.total(usage)}</Muted>;
}
