import type { Project, ProjectCommands, Trial as TrialState } from '@rumo/contract';
import { Button, Cluster, Muted } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { CommandRow } from '../../components/CommandRow.tsx';
import { FailureNotice } from '../../components/FailureNotice.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';

function Progress({ projectId, trial }: { projectId: string; trial: TrialState }): ReactNode {
  const text = useText().trial;
  const { status, commit, setupCommand, setup, checkCommand, check, failure } = trial;
  const isRunning = status === 'running' && commit !== null;
  const isSetUp = setupCommand === null || setup?.exitCode === 0;
  return (
    <div aria-live="polite">
      {commit && <Muted>{text.at(commit.slice(0, 7))}</Muted>}
      {!commit && status !== 'ended' && <Muted>{text.waiting}</Muted>}
      {setupCommand !== null && (setup || isRunning) && (
        <CommandRow
          projectId={projectId}
          purpose="setup"
          command={setupCommand}
          result={setup ?? undefined}
        />
      )}
      {checkCommand !== null && (check || (isRunning && isSetUp)) && (
        <CommandRow
          projectId={projectId}
          purpose="check"
          command={checkCommand}
          result={check ?? undefined}
        />
      )}
      {failure && <FailureNotice failure={failure} />}
    </div>
  );
}

/** Runs the commands on the base branch, so that a maintainer learns of a failure before any agent does. */
export function Trial({
  project,
  commands,
}: {
  project: Project;
  commands: ProjectCommands;
}): ReactNode {
  const text = useText().trial;
  const params = { projectId: project.id };
  const { data } = useQuery({
    queryKey: ['projects', project.id, 'trial'],
    queryFn: () => api('getTrial', { params }),
  });
  const start = useChange('projects', () => api('startTrial', { params, body: commands }));
  return (
    <>
      <Cluster>
        <Button icon={Play} isPending={start.isPending} onPress={() => start.mutate()}>
          {text.start}
        </Button>
        <Muted>{text.hint}</Muted>
      </Cluster>
      <ProblemNotice error={start.error} />
      {data?.trial && <Progress key={data.trial.id} projectId={project.id} trial={data.trial} />}
    </>
  );
}
