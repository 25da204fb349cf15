import type { TaskText } from '@rumo/contract';
import { Choices, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';

/** A task as it stands in the fields: its criteria are the lines of theirs, blank ones included. */
export type TypedTask = TaskText & { dependsOn: string[] };

interface TaskFieldsProps<Task extends TypedTask> {
  value: Task;
  /** What it could depend on. */
  others: { id: string; title: string }[];
  onChange: (task: Task) => void;
}

/** Criteria are typed one a line, with or without a list's marks. */
export function tidyCriteria<Task extends TypedTask>(task: Task): Task {
  const acceptanceCriteria = task.acceptanceCriteria
    .map((line) => line.replace(/^\s*([-*•]|\d+[.)])\s+(\[[ x]\]\s*)?/, '').trim())
    .filter(Boolean);
  return { ...task, acceptanceCriteria };
}

export function TaskFields<Task extends TypedTask>({
  value,
  others,
  onChange,
}: TaskFieldsProps<Task>): ReactNode {
  const text = useText().tasks.fields;
  return (
    <>
      <TextField
        autoFocus
        name="title"
        label={text.title}
        value={value.title}
        onChange={(title) => onChange({ ...value, title })}
      />
      <TextField
        rows={4}
        name="description"
        label={text.description}
        hint={text.descriptionHint}
        value={value.description}
        onChange={(description) => onChange({ ...value, description })}
      />
      <TextField
        rows={2}
        name="acceptanceCriteria"
        label={text.criteria}
        hint={text.criteriaHint}
        value={value.acceptanceCriteria.join('\n')}
        onChange={(typed) => onChange({ ...value, acceptanceCriteria: typed.split('\n') })}
      />
      {others.length > 0 && (
        <Choices
          multiple
          label={text.dependsOn}
          options={others.map(({ id, title }) => ({ value: id, label: title }))}
          value={value.dependsOn}
          onChange={(dependsOn) => onChange({ ...value, dependsOn })}
        />
      )}
    </>
  );
}
