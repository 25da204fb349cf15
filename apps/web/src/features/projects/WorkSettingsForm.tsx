import type { Project } from '@rumo/contract';
import { Checkbox, Columns, Section } from '@rumo/ui';
import type { ReactNode } from 'react';
import { NumberField } from '../../components/NumberField.tsx';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';
import { asTyped, CommandFields, readSetupInputs } from './CommandFields.tsx';
import { ProjectForm } from './ProjectForm.tsx';

const requiredNumbers = ['maxParallelTasks', 'commandTimeoutSeconds'] as const;
const taskCaps = ['maxTaskSteps', 'maxTaskTokens', 'maxTaskCost'] as const;
const projectCaps = ['maxProjectSteps', 'maxProjectTokens', 'maxProjectCost'] as const;

export function WorkSettingsForm({ project }: { project: Project }): ReactNode {
  const text = useText().work;
  const edits = useEdits({ ...project, ...asTyped(project) });
  const { values, edit, bind } = edits;

  return (
    <Section title={text.title}>
      <ProjectForm
        projectId={project.id}
        edits={edits}
        toBody={({ setupInputs, ...changes }) => ({
          ...changes,
          setupInputs: setupInputs === undefined ? undefined : readSetupInputs(setupInputs),
        })}
      >
        <CommandFields project={project} typed={values} onChange={edit} />
        <Checkbox
          label={text.autoMerge}
          checked={values.autoMerge}
          onChange={({ target }) => edit({ autoMerge: target.checked })}
        />
        <Columns>
          {requiredNumbers.map((name) => (
            <NumberField
              key={name}
              name={name}
              label={text.numbers[name]}
              value={values[name]}
              // The server refuses a zero, and says what it takes.
              onChange={(value) => edit({ [name]: value ?? 0 })}
            />
          ))}
        </Columns>
        <Section title={text.caps} description={text.capsHint}>
          {[taskCaps, projectCaps].map((caps) => (
            <Columns key={caps[0]}>
              {caps.map((name) => (
                <NumberField key={name} {...bind(name)} label={text.numbers[name]} />
              ))}
            </Columns>
          ))}
        </Section>
      </ProjectForm>
    </Section>
  );
}
