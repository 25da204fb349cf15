import { Button, Card, EmptyState } from '@rumo/ui';
import { FolderGit2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { NoModelNotice } from '../../components/NoModelNotice.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { AddProjectButton } from './AddProjectButton.tsx';

export function FirstSteps(): ReactNode {
  const text = useText().dashboard;
  const navigate = useNavigate();
  const seed = useChange('projects', async () => {
    const { id } = await api('seedExample', { body: {} });
    await navigate(paths.project(id));
  });

  return (
    <>
      <Card>
        <EmptyState icon={FolderGit2} {...text.empty}>
          <AddProjectButton variant="primary" />
          <Button isPending={seed.isPending} onPress={() => seed.mutate()}>
            {text.tryExample}
          </Button>
        </EmptyState>
        <ProblemNotice error={seed.error} />
      </Card>
      <NoModelNotice />
    </>
  );
}
