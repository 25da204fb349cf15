import type { Project } from '@rumo/contract';
import { Section } from '@rumo/ui';
import type { ReactNode } from 'react';
import { cloneCommand } from '../../components/clone-command.ts';
import { Copyable } from '../../components/Copyable.tsx';
import { useText } from '../../locales/use-text.ts';

/** Where the repository lives: its source, or else how to clone it from Rumo. */
export function ProjectHome({ project }: { project: Project }): ReactNode {
  const text = useText().projects;
  const { source } = project;
  return (
    <Section
      title={text.repository}
      description={source ? text.sourceDescription : text.cloneDescription}
    >
      <Copyable value={source ?? cloneCommand(project)} />
    </Section>
  );
}
