import type { Project, ProjectCommands } from '@rumo/contract';
import { Button, Cluster, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { suggestedCommandsQuery } from '../../api/queries.ts';
import { useText } from '../../locales/use-text.ts';
import { Trial } from './Trial.tsx';

type Typed = Record<keyof ProjectCommands, string>;

function asTyped({ setupCommand, setupInputs, checkCommand }: ProjectCommands): Typed {
  return {
    setupCommand: setupCommand ?? '',
    setupInputs: setupInputs.join('\n'),
    checkCommand: checkCommand ?? '',
  };
}

export function readCommands(field: (name: keyof Typed) => string): ProjectCommands {
  return {
    setupCommand: field('setupCommand'),
    // A comma parts two names too, but not inside a glob's braces.
    setupInputs: field('setupInputs')
      .split(/\n|,(?![^{\n]*\})/)
      .filter((each) => each.trim() !== ''),
    checkCommand: field('checkCommand'),
  };
}

/** The setup, its inputs and the check, which can be tried before they are saved. */
export function CommandFields({ project }: { project: Project }): ReactNode {
  const { work, commands, checks } = useText();
  const { data: suggested } = useQuery(suggestedCommandsQuery(project.id));
  const [typed, setTyped] = useState(() => asTyped(project));
  const field = (name: keyof Typed, label: string, hint: string): ReactNode => (
    <TextField
      rows={1}
      {...{ name, label, hint }}
      value={typed[name]}
      onChange={(value) => setTyped({ ...typed, [name]: value })}
    />
  );
  const hasSetup = typed.setupCommand.trim() !== '';
  const needsAllFiles = suggested?.setupCommand && suggested.setupInputs.length === 0;
  const inputsHint = [checks.inputsHint, needsAllFiles && checks.noInputsSuggested]
    .filter(Boolean)
    .join(' ');
  const hasCommand = hasSetup || typed.checkCommand.trim() !== '';
  return (
    <>
      {field('setupCommand', commands.setup, work.setupHint(suggested?.setupCommand))}
      {hasSetup && field('setupInputs', checks.inputs, inputsHint)}
      {field('checkCommand', commands.check, work.checkHint(suggested?.checkCommand))}
      {suggested && (suggested.setupCommand ?? suggested.checkCommand) && (
        <Cluster>
          <Button onPress={() => setTyped(asTyped(suggested))}>{checks.fillIn}</Button>
        </Cluster>
      )}
      {hasCommand && <Trial project={project} commands={readCommands((name) => typed[name])} />}
    </>
  );
}
