import type { Project, ProjectCommands } from '@rumo/contract';
import { Button, Cluster, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { suggestedCommandsQuery } from '../../api/queries.ts';
import { useText } from '../../locales/use-text.ts';
import { Trial } from './Trial.tsx';

export type TypedCommands = Record<keyof ProjectCommands, string>;

export function asTyped({
  setupCommand,
  setupInputs,
  checkCommand,
}: ProjectCommands): TypedCommands {
  return {
    setupCommand: setupCommand ?? '',
    setupInputs: setupInputs.join('\n'),
    checkCommand: checkCommand ?? '',
  };
}

/** A comma parts two names too, but not inside a glob's braces. */
export function readGlobs(typed: string): string[] {
  return typed.split(/\n|,(?![^{\n]*\})/).filter((each) => each.trim() !== '');
}

type Typed = TypedCommands & Pick<Project, 'previewCommand'>;

interface CommandFieldsProps {
  project: Project;
  typed: Typed;
  onChange: (changes: Partial<Typed>) => void;
}

/** The setup, its inputs and the check, which can be tried before they are saved, and the preview command. */
export function CommandFields({ project, typed, onChange }: CommandFieldsProps): ReactNode {
  const { work, commands, checks, previews } = useText();
  const { data: suggested } = useQuery(suggestedCommandsQuery(project.id));
  const field = (name: keyof Typed, label: string, hint: string): ReactNode => (
    <TextField
      rows={1}
      {...{ name, label, hint }}
      value={typed[name] ?? ''}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  const { setupCommand, setupInputs, checkCommand } = typed;
  const previewCommand = suggested?.previewCommand;
  const hasSetup = setupCommand.trim() !== '';
  const needsAllFiles = suggested?.setupCommand && suggested.setupInputs.length === 0;
  const inputsHint = [checks.inputsHint, needsAllFiles && checks.noInputsSuggested]
    .filter(Boolean)
    .join(' ');
  const hasCommand = hasSetup || checkCommand.trim() !== '';
  return (
    <>
      {field('setupCommand', commands.setup, work.setupHint(suggested?.setupCommand))}
      {hasSetup && field('setupInputs', checks.inputs, inputsHint)}
      {field('checkCommand', commands.check, work.checkHint(suggested?.checkCommand))}
      {suggested && (suggested.setupCommand ?? suggested.checkCommand ?? previewCommand) && (
        <Cluster>
          <Button
            onPress={() =>
              onChange({ ...asTyped(suggested), ...(previewCommand && { previewCommand }) })
            }
          >
            {checks.fillIn}
          </Button>
        </Cluster>
      )}
      {hasCommand && (
        <Trial
          project={project}
          commands={{ setupCommand, setupInputs: readGlobs(setupInputs), checkCommand }}
        />
      )}
      {field('previewCommand', previews.command, previews.commandHint(previewCommand))}
    </>
  );
}
