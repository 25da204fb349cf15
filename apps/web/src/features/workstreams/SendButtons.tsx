import type { Project, Workstream } from '@rumo/contract';
import { Button } from '@rumo/ui';
import { GitBranchPlus, GitPullRequestArrow } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useLastSending, useSending } from '../../api/use-sending.ts';
import { paramsOfWorkstream } from '../../api/workstream-queries.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { nextSending } from '../../components/workstream-facts.ts';
import { useText } from '../../locales/use-text.ts';
import { OpenPullRequestDialog } from './OpenPullRequestDialog.tsx';

/** The ways in which a maintainer can send the workstream now. */
export function SendButtons({
  project,
  workstream,
}: {
  project: Project;
  workstream: Workstream;
}): ReactNode {
  const { delivery: text, pullRequests } = useText();
  const request = { params: paramsOfWorkstream(workstream), body: {} };
  const next = nextSending(project, workstream);
  const send = useSending(workstream.id, 'deliver', async () => {
    if (next === 'update') await api('sendPullRequest', request);
    else await api('deliverWorkstream', request);
  });
  const isSending = useLastSending(workstream.id)?.isPending;
  if (next === null) return null;
  return (
    <>
      {workstream.undeliveredTasks > 0 && (
        <Button
          variant={next === 'open' ? 'secondary' : 'primary'}
          icon={next === 'update' ? GitPullRequestArrow : GitBranchPlus}
          isPending={isSending}
          onPress={() => send.mutate()}
        >
          {next === 'update' ? pullRequests.update : text.deliver}
        </Button>
      )}
      {next === 'open' && (
        <DialogButton
          variant="primary"
          icon={GitPullRequestArrow}
          dialog={(close) => <OpenPullRequestDialog workstream={workstream} onClose={close} />}
        >
          {pullRequests.open}
        </DialogButton>
      )}
    </>
  );
}
