import { isFinished, limits, type Project, type Task } from '@rumo/contract';
import { Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { workstreamsQuery } from '../../api/workstream-queries.ts';
import { useAttachments } from '../../components/attachments/use-attachments.ts';
import { WithAttachments } from '../../components/attachments/WithAttachments.tsx';
import { BranchSelect } from '../../components/BranchSelect.tsx';
import { ConnectionSelect } from '../../components/ConnectionSelect.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { TaskFields, tidyCriteria, type TypedTask } from '../../components/TaskFields.tsx';
import { isInUse, workstreamTitle } from '../../components/workstream-facts.ts';
import { useText } from '../../locales/use-text.ts';
import { useSavedValue } from '../../signed-in/use-saved-text.ts';

const blank: TypedTask = { title: '', description: '', acceptanceCriteria: [], dependsOn: [] };

interface AddTaskProps {
  project: Project;
  /** What it could depend on. */
  tasks: Task[];
  /** Without it, the person chooses the workstream. */
  workstreamId?: string;
}

function WorkstreamSelect({
  projectId,
  value,
  onChange,
}: {
  projectId: string;
  value: string;
  onChange: (workstreamId: string) => void;
}): ReactNode {
  const text = useText();
  const { data: all = [] } = useQuery(workstreamsQuery(projectId));
  const open = all
    .filter((each) => each.id === value || (each.status === 'open' && isInUse(each)))
    .map((each) => ({ value: each.id, label: workstreamTitle(each, text) }));
  if (open.length === 0) return null;
  return (
    <Select
      label={text.workstreams.one}
      hint={text.workstreams.newHint}
      options={[{ value: 'new', label: text.workstreams.newOne }, ...open]}
      value={value}
      onChange={onChange}
    />
  );
}

function AddTaskDialog({
  project,
  tasks,
  workstreamId: given,
  onClose,
}: AddTaskProps & { onClose: () => void }): ReactNode {
  const { tasks: text, workstreams, connections } = useText();
  const params = { projectId: project.id };
  const [connectionId, setConnectionId] = useState<string | null>(null);
  const [chosen, choose] = useState(given ?? 'new');
  const [baseBranch, setBaseBranch] = useState(project.baseBranch);
  const once = useIdempotencyKey();
  const [draft, setDraft] = useSavedValue<TypedTask>(`new task ${project.id}`);
  const typed = draft ?? blank;
  const attachments = useAttachments({
    projectId: project.id,
    savedAs: `attachments of new task ${project.id}`,
    field: {
      text: typed.description,
      limit: limits.descriptionCharacters,
      change: (change) =>
        setDraft((current) => ({
          ...(current ?? blank),
          description: change(current?.description ?? ''),
        })),
    },
  });
  const others = tasks.filter(
    (task) =>
      task.workstreamId === chosen && (!isFinished(task) || typed.dependsOn.includes(task.id)),
  );

  async function openWorkstream(): Promise<string> {
    const body = { title: typed.title, baseBranch };
    const { id } = await once(body, (idempotencyKey) =>
      api('createWorkstream', { params, body, idempotencyKey }),
    );
    // If the task is refused, the next attempt must not open a second workstream.
    choose(id);
    return id;
  }
  const add = useChange('tasks', async () => {
    const body = {
      ...tidyCriteria(typed),
      dependsOn: others.map(({ id }) => id).filter((id) => typed.dependsOn.includes(id)),
      connectionId,
      attachmentIds: attachments.ids,
      workstreamId: chosen === 'new' ? await openWorkstream() : chosen,
    };
    await once(body, (idempotencyKey) => api('createTask', { params, body, idempotencyKey }));
  });
  function onAdded(): void {
    setDraft(null);
    attachments.clear();
    onClose();
  }
  return (
    <FormDialog
      title={text.add}
      submitLabel={text.add}
      status={add}
      isIncomplete={attachments.isUploading}
      onSubmit={() => add.mutate(undefined, { onSuccess: onAdded })}
      onClose={onClose}
    >
      {!given && <WorkstreamSelect {...params} value={chosen} onChange={choose} />}
      <WithAttachments attachments={attachments}>
        <TaskFields others={others} value={typed} onChange={setDraft} />
      </WithAttachments>
      {chosen === 'new' && (
        <BranchSelect
          project={project}
          label={workstreams.baseBranch}
          value={baseBranch}
          onChange={setBaseBranch}
        />
      )}
      <ConnectionSelect
        label={connections.answersWith}
        otherwise={connections.projectsChoice(undefined)}
        value={connectionId}
        onChange={setConnectionId}
      />
    </FormDialog>
  );
}

export function AddTaskButton(props: AddTaskProps): ReactNode {
  return (
    <DialogButton icon={Plus} dialog={(close) => <AddTaskDialog {...props} onClose={close} />}>
      {useText().tasks.add}
    </DialogButton>
  );
}
