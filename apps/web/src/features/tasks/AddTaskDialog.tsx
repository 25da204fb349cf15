import { type BodyOf, isFinished, type Task } from '@rumo/contract';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { ConnectionSelect } from '../../components/ConnectionSelect.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { readTaskFields, TaskFields } from '../../components/TaskFields.tsx';
import { useText } from '../../locales/use-text.ts';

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
  const [dependsOn, setDependsOn] = useState<string[]>([]);
  const add = useChange('tasks', (body: BodyOf<'createTask'>) =>
    once(body, (idempotencyKey) =>
      api('createTask', { params: { projectId }, body, idempotencyKey }),
    ),
  );
  return (
    <FormDialog
      title={text.add}
      submitLabel={text.add}
      status={add}
      onSubmit={(field) =>
        add.mutate({ ...readTaskFields(field), dependsOn, connectionId }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <TaskFields
        others={tasks.filter((task) => !isFinished(task))}
        dependsOn={dependsOn}
        onDependsOnChange={setDependsOn}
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
