import type { BodyOf } from '@rumo/contract';
import { Button, Card, Cluster, Muted } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { ApiForm } from '../../components/ApiForm.tsx';
import type { Edits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';

interface ProjectFormProps<Values> {
  projectId: string;
  edits: Edits<Values>;
  toBody: (changes: Partial<Values>) => BodyOf<'updateProject'>;
  children: ReactNode;
}

/** Saves some of a project's settings, and says "Saved" until the next edit. */
export function ProjectForm<Values>({
  projectId,
  edits: { changes, forget },
  toBody,
  children,
}: ProjectFormProps<Values>): ReactNode {
  const text = useText().common;
  const save = useUpdateProject(projectId);
  const isSaved = save.isSuccess && Object.keys(changes).length === 0;
  const footer = (
    <Cluster align="end">
      <output>{isSaved && <Muted>{text.saved}</Muted>}</output>
      <Button type="submit" isPending={save.isPending}>
        {text.save}
      </Button>
    </Cluster>
  );
  return (
    <Card>
      <ApiForm
        status={save}
        onSubmit={() => save.mutate(toBody(changes), { onSuccess: () => forget(changes) })}
        footer={footer}
      >
        {children}
      </ApiForm>
    </Card>
  );
}
