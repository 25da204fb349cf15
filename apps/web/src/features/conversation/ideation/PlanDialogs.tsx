import {
  ApiError,
  type Plan,
  plan as planSchema,
  type PlannedTask,
  type Session,
} from '@rumo/contract';
import { TextField } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { readTaskFields, TaskFields } from '../../../components/TaskFields.tsx';
import { api } from '../../../lib/api.ts';
import { paramsOf } from '../../../lib/queries.ts';
import { useText } from '../../../lib/text.ts';
import { useIdempotencyKey } from '../../../lib/use-idempotency-key.ts';
import { possibleDependencies, replaceTask, writeOut } from './edit-plan.ts';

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
      const errors = edited.error.issues.map(({ path, message }) => ({
        field: String(path.findLast((part) => typeof part === 'string')),
        message,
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

export function ReviseDialog({
  session,
  edited,
  onClose,
}: {
  session: Session;
  edited: Plan | null;
  onClose: () => void;
}): ReactNode {
  const { plan: text, composer } = useText();
  const once = useIdempotencyKey();
  const send = useMutation({
    mutationFn: (wish: string) =>
      once(wish, (idempotencyKey) =>
        api('sendMessage', {
          params: paramsOf(session),
          body: {
            text: [
              text.revision(wish.trim()),
              ...(edited ? [text.withEdits, writeOut(edited)] : []),
            ].join('\n\n'),
          },
          idempotencyKey,
        }),
      ),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={text.revise}
      submitLabel={composer.send}
      status={send}
      onSubmit={(field) => send.mutate(field('text'))}
      onClose={onClose}
    >
      <TextField autoFocus rows={3} name="text" label={text.whatToChange} />
    </FormDialog>
  );
}
