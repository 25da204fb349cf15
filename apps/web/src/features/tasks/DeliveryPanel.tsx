import type { Delivery, Execution, PendingWork, Project } from '@rumo/contract';
import { Button, buttonClass, Card, Cluster, Disclosure, Muted, Notice, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Download, GitBranchPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf, api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { cloneCommand } from '../../components/clone-command.ts';
import { Copyable } from '../../components/Copyable.tsx';
import { Output } from '../../components/Output.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { useText } from '../../locales/use-text.ts';

function NextDelivery({ work: { commits, files, conflicts } }: { work: PendingWork }): ReactNode {
  const text = useText().delivery;
  if (commits.length === 0) return null;
  return (
    <>
      <ul aria-label={text.holds}>
        {commits.map((subject, index) => (
          <li key={index} dir="auto">
            {subject}
          </li>
        ))}
      </ul>
      <Disclosure title={text.files(files.length)}>
        <Output text={files.join('\n')} />
      </Disclosure>
      {conflicts.length > 0 && <Notice>{text.conflicts}</Notice>}
    </>
  );
}

function LastDelivery({
  project,
  delivery,
  isMerged,
}: {
  project: Project;
  delivery: Delivery;
  isMerged: boolean;
}): ReactNode {
  const text = useText().delivery;
  const { branch, baseBranch, mergeCommand, compareUrl, createdAt } = delivery;
  return (
    <>
      <p>
        {text.delivered} <code>{branch}</code> ·{' '}
        <Muted>
          <TimeAgo at={createdAt} />
        </Muted>
      </p>
      {isMerged && mergeCommand ? (
        <Muted>{text.merged(baseBranch)}</Muted>
      ) : (
        <>
          <Muted>{mergeCommand ? text.toMerge(baseBranch) : text.toClone(baseBranch)}</Muted>
          <Copyable value={mergeCommand ?? cloneCommand(project)} />
        </>
      )}
      {compareUrl && !isMerged && (
        <a href={compareUrl} target="_blank" rel="noreferrer">
          {text.compare}
        </a>
      )}
    </>
  );
}

/** Absent until a task has been merged. */
export function DeliveryPanel({
  project,
  execution: { undeliveredTasks, lastDelivery },
}: {
  project: Project;
  execution: Execution;
}): ReactNode {
  const text = useText().delivery;
  const deliver = useChange('tasks', () =>
    api('deliver', { params: { projectId: project.id }, body: {} }),
  );
  const hasWork = undeliveredTasks > 0 || lastDelivery !== null;
  // It fetches the source, so it is not asked again with every task's news. People merge in another window.
  const { data: pending } = useQuery({
    queryKey: ['pending work', project.id, project.baseBranch, undeliveredTasks, lastDelivery?.id],
    queryFn: () => api('getPendingWork', { params: { projectId: project.id } }),
    enabled: hasWork,
    refetchOnWindowFocus: true,
  });
  if (!hasWork) return null;
  const hasPatch = project.source === null || pending?.files.length !== 0;
  const canDeliver = project.role === 'maintainer';
  const actions = (
    <Cluster align="end">
      {hasPatch && (
        <a
          download
          href={addressOf('getIntegrationPatch', { projectId: project.id })}
          className={buttonClass('quiet')}
        >
          <Download />
          {text.patch}
        </a>
      )}
      {undeliveredTasks > 0 && canDeliver && (
        <Button
          variant="primary"
          icon={GitBranchPlus}
          isPending={deliver.isPending}
          onPress={() => deliver.mutate()}
        >
          {text.deliver}
        </Button>
      )}
    </Cluster>
  );
  return (
    <Card>
      <Section
        title={text.title}
        description={undeliveredTasks > 0 ? text.ready(undeliveredTasks) : text.nothingNew}
        action={actions}
      >
        <ProblemNotice error={deliver.error} />
        {pending && undeliveredTasks > 0 && <NextDelivery work={pending} />}
        {lastDelivery && (
          <LastDelivery
            project={project}
            delivery={lastDelivery}
            isMerged={pending?.isLastDeliveryMerged ?? false}
          />
        )}
      </Section>
    </Card>
  );
}
