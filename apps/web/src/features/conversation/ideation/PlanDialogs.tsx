import {
  ApiError,
  fieldCodeOf,
  type Plan,
  plan as planSchema,
  type PlannedTask,
} from '@rumo/contract';
import { TextField } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { TaskFields, tidyCriteria } from '../../../components/TaskFields.tsx';
import { useText } from '../../../locales/use-text.ts';
import { possibleDependencies, replaceTask } from './edit-plan.ts';
import { PlanFormDialog } from './PlanFormDialog.tsx';
import type { PlanDraft } from './use-plan-draft.ts';

interface EditDialogProps {
  title: string;
  draft: PlanDraft;
  /** The plan with what the dialog holds. */
  typed: Plan;
  children: ReactNode;
}

/** Edits stay in the browser until the plan is accepted, so this checks them as the server will. */
function EditDialog({ title, draft, typed, children }: EditDialogProps): ReactNode {
  const text = useText().common;
  const [error, setError] = useState<Error | null>(null);
  function save(): void {
    const edited = planSchema.safeParse(typed);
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
    draft.edit(edited.data);
  }
  return (
    <PlanFormDialog
      isEdited={JSON.stringify(typed) !== JSON.stringify(draft.plan)}
      title={title}
      submitLabel={text.save}
      status={{ error, isPending: false }}
      onSubmit={save}
      onClose={() => draft.show()}
    >
      {children}
    </PlanFormDialog>
  );
}

export function EditBriefDialog({
  draft,
  title,
  brief,
}: {
  draft: PlanDraft;
  title: string;
  brief: string;
}): ReactNode {
  const { plan: text, tasks } = useText();
  return (
    <EditDialog title={text.editBrief} draft={draft} typed={{ ...draft.plan, title, brief }}>
      <TextField
        autoFocus
        name="title"
        label={tasks.fields.title}
        value={title}
        onChange={(typed) => draft.show({ type: 'brief', title: typed, brief })}
      />
      <TextField
        rows={6}
        name="brief"
        label={text.brief}
        hint={text.briefHint}
        value={brief}
        onChange={(typed) => draft.show({ type: 'brief', title, brief: typed })}
      />
    </EditDialog>
  );
}

export function EditTaskDialog({
  draft,
  task,
}: {
  draft: PlanDraft;
  task: PlannedTask;
}): ReactNode {
  const text = useText().plan;
  const others = possibleDependencies(draft.plan, task).map(({ key, title }) => ({
    id: key,
    title,
  }));
  return (
    <EditDialog
      title={text.editTask}
      draft={draft}
      typed={replaceTask(draft.plan, tidyCriteria(task))}
    >
      <TaskFields
        value={task}
        others={others}
        onChange={(typed) => draft.show({ type: 'task', task: typed })}
      />
    </EditDialog>
  );
}
