import type { BodyOf } from '@rumo/contract';
import type { ReactNode } from 'react';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { EditsForm } from '../../components/EditsForm.tsx';
import type { Edits } from '../../components/use-edits.ts';

interface ProjectFormProps<Values> {
  projectId: string;
  edits: Edits<Values>;
  toBody: (changes: Partial<Values>) => BodyOf<'updateProject'>;
  children: ReactNode;
}

/** Saves some of a project's settings. */
export function ProjectForm<Values>({
  projectId,
  toBody,
  ...form
}: ProjectFormProps<Values>): ReactNode {
  const update = useUpdateProject(projectId);
  return (
    <EditsForm
      {...form}
      status={update}
      save={(changes, after) => update.mutate(toBody(changes), after)}
    />
  );
}
