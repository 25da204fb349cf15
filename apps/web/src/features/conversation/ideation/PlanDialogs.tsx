import {
  ApiError,
  fieldCodeOf,
  type Plan,
  plan as planSchema,
  type PlannedTask,
} from '@rumo/contract';
import { TextField } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { readTaskFields, TaskFields } from '../../../components/TaskFields.tsx';
import { useText } from '../../../locales/use-text.ts';
import { possibleDependencies, replaceTask } from './edit-plan.ts';

interface EditProps {
  plan: Plan;
  onChange: (plan: Plan) => void;
  onClose: () => void;
}

/** Edits stay in the browser until the plan is accepted, so this checks them as the server will. */
function EditDialog({
  title,
  edit,
  onChange,
  onClose,
  children,
}: Omit<EditProps, 'plan'> & {
  title: string;
  edit: (field: (name: string) => string) => Plan;
  children: ReactNode;
}): ReactNode {
  const text = useText().common;
  const [error, setError] = useState<Error | null>(null);
  function save(field: (name: string) => string): void {
    const edited = planSchema.safeParse(edit(field));
    if (!edited.success) {
      const errors = edited.error.issues.map((issue) => ({
        field: String(issue.path.findLast((part) => typeof part === 'string')),
        message: issue.message,
        ...fieldCodeOf(issue),
      }));
      return setError(
        new ApiError({
          type: 'about:blank',
          title: '',
          status: 400,
          code: 'invalid_request',
          detail: '',
          errors,
        }),
      );
    }
    onChange(edited.data);
    onClose();
  }
  return (
    <FormDialog
      title={title}
      submitLabel={text.save}
      status={{ error, isPending: false }}
      onSubmit={save}
      onClose={onClose}
    >
      {children}
    </FormDialog>
  );
}

export function EditBriefDialog({ plan, ...props }: EditProps): ReactNode {
  const { plan: text, tasks } = useText();
  return (
    <EditDialog
      {...props}
      title={text.editBrief}
      edit={(field) => ({ ...plan, title: field('title'), brief: field('brief') })}
    >
      <TextField autoFocus name="title" label={tasks.fields.title} defaultValue={plan.title} />
      <TextField
        rows={6}
        name="brief"
        label={text.brief}
        hint={text.briefHint}
        defaultValue={plan.brief}
      />
    </EditDialog>
  );
}

export function EditTaskDialog({
  plan,
  task,
  ...props
}: EditProps & { task: PlannedTask }): ReactNode {
  const text = useText().plan;
  const [dependsOn, setDependsOn] = useState(task.dependsOn);
  const others = possibleDependencies(plan, task).map(({ key, title }) => ({ id: key, title }));
  return (
    <EditDialog
      {...props}
      title={text.editTask}
      edit={(field) => replaceTask(plan, { ...readTaskFields(field), key: task.key, dependsOn })}
    >
      <TaskFields
        initial={task}
        others={others}
        dependsOn={dependsOn}
        onDependsOnChange={setDependsOn}
      />
    </EditDialog>
  );
}
