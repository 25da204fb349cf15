import { isProblem, type Project } from '@rumo/contract';
import { Section } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';

export function DeleteProject({ project }: { project: Project }): ReactNode {
  const text = useText().projects;
  const navigate = useNavigate();
  // Force is sent only once the dialog has warned that this is the only copy.
  const [isOnlyCopy, setOnlyCopy] = useState(project.source === null);

  async function remove(): Promise<void> {
    try {
      await api('deleteProject', {
        params: { projectId: project.id },
        query: { force: isOnlyCopy ? 'true' : 'false' },
      });
    } catch (error) {
      if (isProblem(error, 'only_copy')) setOnlyCopy(true);
      throw error;
    }
    await navigate(paths.dashboard, { replace: true });
  }

  const button = (
    <ConfirmButton
      variant="danger"
      topic="projects"
      words={text.deleting(
        project.name,
        project.source === null ? 'repository' : isOnlyCopy ? 'work' : 'nothing',
      )}
      onConfirm={remove}
    >
      {text.delete}
    </ConfirmButton>
  );
  return <Section title={text.deleteTitle} description={text.deleteDescription} action={button} />;
}
