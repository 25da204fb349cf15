import type { Project } from '@rumo/contract';
import { Checkbox, Columns, Muted, Section, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { NumberField } from '../../components/NumberField.tsx';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';
import { asTyped, CommandFields, readGlobs } from './CommandFields.tsx';
import { ProjectForm } from './ProjectForm.tsx';

const requiredNumbers = ['maxParallelTasks', 'commandTimeoutSeconds'] as const;
const taskCaps = ['maxTaskSteps', 'maxTaskTokens', 'maxTaskCost'] as const;
const projectCaps = ['maxProjectSteps', 'maxProjectTokens', 'maxProjectCost'] as const;

export function WorkSettingsForm({ project }: { project: Project }): ReactNode {
  const { work: text, evidence } = useText();
  const edits = useEdits({
    ...project,
    ...asTyped(project),
    testFiles: project.testFiles.join('\n'),
  });
  const { values, edit, bind } = edits;
  const toggle = (name: 'autoMerge' | 'holdOnFlags' | 'autoReview', label: string): ReactNode => (
    <Checkbox
      label={label}
      checked={values[name]}
      onChange={({ target }) => edit({ [name]: target.checked })}
    />
  );

  return (
    <Section title={text.title}>
      <ProjectForm
        projectId={project.id}
        edits={edits}
        toBody={({ setupInputs, testFiles, ...changes }) => ({
          ...changes,
          testFiles: testFiles === undefined ? undefined : readGlobs(testFiles),
          setupInputs: setupInputs === undefined ? undefined : readGlobs(setupInputs),
        })}
      >
        <CommandFields project={project} typed={values} onChange={edit} />
        <TextField
          rows={1}
          {...bind('testFiles')}
          label={evidence.settings.testFiles}
          hint={evidence.settings.testFilesHint}
        />
        {toggle('autoMerge', text.autoMerge)}
        {values.autoMerge && (
          <>
            {toggle('holdOnFlags', evidence.settings.holdOnFlags)}
            <Muted>{evidence.settings.autoMergeHint}</Muted>
          </>
        )}
        {toggle('autoReview', evidence.settings.autoReview)}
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
