import type { BodyOf, Project } from '@rumo/contract';
import { Card, Checkbox, Columns, Section, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { ApiForm } from '../../components/ApiForm.tsx';
import { parseCount, parseMoney } from '../../components/parse-number.ts';
import { useText } from '../../locales/use-text.ts';
import { CommandFields, readCommands } from './CommandFields.tsx';
import { SaveFooter } from './SaveFooter.tsx';

const counts = ['maxTaskSteps', 'maxTaskTokens', 'maxProjectSteps', 'maxProjectTokens'] as const;
const amounts = ['maxTaskCost', 'maxProjectCost'] as const;

function readSettings(field: (name: string) => string): BodyOf<'updateProject'> {
  return {
    ...readCommands(field),
    autoMerge: field('autoMerge') !== '',
    maxParallelTasks: parseCount(field('maxParallelTasks')) ?? -1,
    commandTimeoutSeconds: parseCount(field('commandTimeoutSeconds')) ?? -1,
    ...Object.fromEntries(counts.map((name) => [name, parseCount(field(name))])),
    ...Object.fromEntries(amounts.map((name) => [name, parseMoney(field(name))])),
  };
}

export function WorkSettingsForm({ project }: { project: Project }): ReactNode {
  const text = useText().work;
  const save = useUpdateProject(project.id);

  const number = (name: keyof typeof text.numbers): ReactNode => (
    <TextField
      name={name}
      inputMode="decimal"
      label={text.numbers[name]}
      defaultValue={String(project[name] ?? '')}
    />
  );
  return (
    <Section title={text.title}>
      <Card>
        <ApiForm
          status={save}
          onSubmit={(field) => save.mutate(readSettings(field))}
          footer={<SaveFooter status={save} />}
        >
          <CommandFields project={project} />
          <Checkbox name="autoMerge" label={text.autoMerge} defaultChecked={project.autoMerge} />
          <Columns>
            {number('maxParallelTasks')}
            {number('commandTimeoutSeconds')}
          </Columns>
          <Section title={text.caps} description={text.capsHint}>
            <Columns>
              {number('maxTaskSteps')}
              {number('maxTaskTokens')}
              {number('maxTaskCost')}
            </Columns>
            <Columns>
              {number('maxProjectSteps')}
              {number('maxProjectTokens')}
              {number('maxProjectCost')}
            </Columns>
          </Section>
        </ApiForm>
      </Card>
    </Section>
  );
}
