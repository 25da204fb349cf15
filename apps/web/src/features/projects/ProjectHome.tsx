import type { Project } from '@rumo/contract';
import { Section } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Copyable } from '../../components/Copyable.tsx';
import { useText } from '../../lib/text.ts';

function shellQuote(value: string): string {
  return `'${value.replaceAll("'", String.raw`'\''`)}'`;
}

/** Where the repository lives: its source, or else how to clone it from Rumo. */
export function ProjectHome({ project: { source, clonePath } }: { project: Project }): ReactNode {
  const text = useText().projects;
  return (
    <Section
      title={text.repository}
      description={source ? text.sourceDescription : text.cloneDescription}
    >
      <Copyable value={source ?? `git clone ${shellQuote(clonePath ?? '')}`} />
    </Section>
  );
}
