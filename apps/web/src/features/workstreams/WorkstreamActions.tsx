import type { Project, Workstream } from '@rumo/contract';
import { Cluster, TextField } from '@rumo/ui';
import { Archive, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { paramsOfWorkstream } from '../../api/workstream-queries.ts';
import { BranchSelect, useBranches } from '../../components/BranchSelect.tsx';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';

interface ActionsProps {
  project: Project;
  workstream: Workstream;
}

function EditDialog({
  project,
  workstream,
  onClose,
}: ActionsProps & { onClose: () => void }): ReactNode {
  const { workstreams: text, common } = useText();
  const { title, branch, baseBranch, lastDelivery } = workstream;
  const edits = useEdits({ title, branch: branch ?? '', baseBranch });
  const hasLostBase = useBranches(project.id)?.includes(baseBranch) === false;
  const save = useChange('tasks', () =>
    api('updateWorkstream', { params: paramsOfWorkstream(workstream), body: edits.changes }),
  );
  return (
    <FormDialog
      title={text.edit}
      submitLabel={common.save}
      status={save}
      onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <TextField autoFocus {...edits.bind('title')} label={text.title} />
      {lastDelivery === null && (
        <TextField {...edits.bind('branch')} label={text.branch} hint={text.branchHint} />
      )}
      {(lastDelivery === null || hasLostBase) && (
        <BranchSelect {...edits.bind('baseBranch')} project={project} label={text.baseBranch} />
      )}
    </FormDialog>
  );
}

export function WorkstreamActions({ project, workstream }: ActionsProps): ReactNode {
  const { workstreams: text, common } = useText();
  if (workstream.isDefault || workstream.status !== 'open') return null;
  const params = paramsOfWorkstream(workstream);
  return (
    <Cluster>
      <DialogButton
        variant="quiet"
        icon={Pencil}
        dialog={(close) => <EditDialog {...{ project, workstream }} onClose={close} />}
      >
        {common.edit}
      </DialogButton>
      <ConfirmButton
        variant="quiet"
        icon={Archive}
        topic="tasks"
        words={text.abandoning(workstream.title)}
        onConfirm={() => api('abandonWorkstream', { params, body: {} })}
      >
        {text.abandon}
      </ConfirmButton>
    </Cluster>
  );
}
