import type { Workstream } from '@rumo/contract';
import { Notice } from '@rumo/ui';
import { ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { paramsOfWorkstream } from '../../api/workstream-queries.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { SendingNotice } from '../../components/SendingNotice.tsx';
import { useText } from '../../locales/use-text.ts';

export function StatusNotice({
  workstream,
  canWrite,
}: {
  workstream: Workstream;
  canWrite: boolean;
}): ReactNode {
  const text = useText().workstreams;
  if (workstream.status === 'open') return <SendingNotice workstreamId={workstream.id} />;
  if (workstream.status === 'shipped')
    return <Notice tone="success">{text.isShipped(workstream.baseBranch)}</Notice>;
  const reopen = (
    <ActionButton
      icon={ArchiveRestore}
      action={() => api('reopenWorkstream', { params: paramsOfWorkstream(workstream), body: {} })}
    >
      {text.reopen}
    </ActionButton>
  );
  return <Notice action={canWrite && reopen}>{text.isAbandoned}</Notice>;
}
