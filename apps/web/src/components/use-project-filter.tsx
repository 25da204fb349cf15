import type { Project } from '@rumo/contract';
import { Select } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';
import { useUrlChoice } from '../navigation/use-url-choice.ts';

/** The project that the address narrows a list to, if any, and the field that chooses it. */
export function useProjectFilter(projects: Project[]): [string | undefined, ReactNode] {
  const text = useText().filters;
  const [id, choose] = useUrlChoice('project', ['', ...projects.map((project) => project.id)]);
  const options = projects.map((project) => ({ value: project.id, label: project.name }));
  const field = (
    <Select
      isLabelHidden
      label={text.project}
      options={[{ value: '', label: text.allProjects }, ...options]}
      value={id}
      onChange={choose}
    />
  );
  return [id || undefined, field];
}
