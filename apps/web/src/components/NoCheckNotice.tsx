import { Button, buttonClass, Cluster, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { projectQuery, suggestedCommandsQuery } from '../api/queries.ts';
import { useUpdateProject } from '../api/use-update-project.ts';
import { useText } from '../locales/use-text.ts';
import { paths } from '../navigation/paths.ts';
import { ProblemNotice } from './ProblemNotice.tsx';

/** Shows only while the project has no check command, and offers the one that its files suggest. */
export function NoCheckNotice({ projectId }: { projectId: string }): ReactNode {
  const text = useText().commands;
  const { data: project } = useQuery(projectQuery(projectId));
  const { data: suggested } = useQuery({
    ...suggestedCommandsQuery(projectId),
    enabled: project?.checkCommand === null,
  });
  const confirm = useUpdateProject(projectId);
  if (project?.checkCommand !== null || !suggested) return null;
  if (project.role !== 'maintainer') return <Notice>{text.noneForMember}</Notice>;

  const { checkCommand } = suggested;
  const { setupCommand, setupInputs } = project.setupCommand === null ? suggested : project;
  const actions = (
    <Cluster>
      {checkCommand && (
        <Button
          isPending={confirm.isPending}
          onPress={() => confirm.mutate({ setupCommand, setupInputs, checkCommand })}
        >
          {text.useSuggested}
        </Button>
      )}
      <Link
        to={paths.projectSettings(projectId)}
        className={buttonClass(checkCommand ? 'quiet' : 'secondary')}
      >
        {text.setYourself}
      </Link>
    </Cluster>
  );
  return (
    <Notice action={actions}>
      <p>{text.none}</p>
      {checkCommand && setupCommand && (
        <p>
          {text.suggested.setup}: <code>{setupCommand}</code>
        </p>
      )}
      {checkCommand && (
        <p>
          {text.suggested.check}: <code>{checkCommand}</code>
        </p>
      )}
      <ProblemNotice error={confirm.error} />
    </Notice>
  );
}
