import type { TaskText } from '@rumo/contract';
import { Choices, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';

interface TaskFieldsProps {
  initial?: TaskText;
  /** What it could depend on. */
  others: { id: string; title: string }[];
  dependsOn: string[];
  onDependsOnChange: (ids: string[]) => void;
}

/** Reads what `TaskFields` holds. Criteria are one a line, with or without a list's marks. */
export function readTaskFields(field: (name: string) => string): TaskText {
  const lines = field('acceptanceCriteria').split('\n');
  return {
    title: field('title'),
    description: field('description'),
    acceptanceCriteria: lines
      .map((line) => line.replace(/^\s*([-*•]|\d+[.)])\s+(\[[ x]\]\s*)?/, '').trim())
      .filter(Boolean),
  };
}

export function TaskFields({
  initial,
  others,
  dependsOn,
  onDependsOnChange,
}: TaskFieldsProps): ReactNode {
  const text = useText().tasks.fields;
  return (
    <>
      <TextField autoFocus name="title" label={text.title} defaultValue={initial?.title} />
      <TextField
        rows={4}
        name="description"
        label={text.description}
        hint={text.descriptionHint}
        defaultValue={initial?.description}
      />
      <TextField
        rows={2}
        name="acceptanceCriteria"
        label={text.criteria}
        hint={text.criteriaHint}
        defaultValue={initial?.acceptanceCriteria.join('\n')}
      />
      {others.length > 0 && (
        <Choices
          multiple
          label={text.dependsOn}
          options={others.map(({ id, title }) => ({ value: id, label: title }))}
          value={dependsOn}
          onChange={onDependsOnChange}
        />
      )}
    </>
  );
}
