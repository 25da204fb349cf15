import { type BodyOf, isFinished, type Task } from '@rumo/contract';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { ConnectionSelect } from '../../components/ConnectionSelect.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { TaskFields, tidyCriteria, type TypedTask } from '../../components/TaskFields.tsx';
import { useText } from '../../locales/use-text.ts';
import { useSavedValue } from '../../signed-in/use-saved-text.ts';

const blank: TypedTask = { title: '', description: '', acceptanceCriteria: [], dependsOn: [] };

export function AddTaskDialog({
  projectId,
  tasks,
  onClose,
}: {
  projectId: string;
  tasks: Task[];
  onClose: () => void;
}): ReactNode {
  const { tasks: text, connections } = useText();
  const [connectionId, setConnectionId] = useState<string | null>(null);
  const once = useIdempotencyKey();
  const [draft, setDraft] = useSavedValue<TypedTask>(`new task ${projectId}`);
  const typed = draft ?? blank;
  const add = useChange('tasks', (body: BodyOf<'createTask'>) =>
    once(body, (idempotencyKey) =>
      api('createTask', { params: { projectId }, body, idempotencyKey }),
    ),
  );
  function onAdded(): void {
    setDraft(null);
    onClose();
  }
  return (
    <FormDialog
      title={text.add}
      submitLabel={text.add}
      status={add}
      onSubmit={() => add.mutate({ ...tidyCriteria(typed), connectionId }, { onSuccess: onAdded })}
      onClose={onClose}
    >
      <TaskFields
        others={tasks.filter((task) => !isFinished(task) || typed.dependsOn.includes(task.id))}
        value={typed}
        onChange={setDraft}
      />
      <ConnectionSelect
        label={connections.answersWith}
        otherwise={connections.projectsChoice(undefined)}
        value={connectionId}
        onChange={setConnectionId}
      />
    </FormDialog>
  );
}
