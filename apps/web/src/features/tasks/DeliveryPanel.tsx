import type { Delivery, Execution, Project } from '@rumo/contract';
import { Button, buttonClass, Card, Cluster, Muted, Section } from '@rumo/ui';
import { Download, GitBranchPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Copyable } from '../../components/Copyable.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { addressOf, api } from '../../lib/api.ts';
import { cloneCommand } from '../../lib/clone-command.ts';
import { useText } from '../../lib/text.ts';
import { useChange } from '../../lib/use-change.ts';

function LastDelivery({ project, delivery }: { project: Project; delivery: Delivery }): ReactNode {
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
      <Muted>{mergeCommand ? text.toMerge(baseBranch) : text.toClone(baseBranch)}</Muted>
      <Copyable value={mergeCommand ?? cloneCommand(project)} />
      {compareUrl && (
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
  if (undeliveredTasks === 0 && !lastDelivery) return null;
  const canDeliver = project.role === 'maintainer';
  const actions = (
    <Cluster align="end">
      <a
        download
        href={addressOf('getIntegrationPatch', { projectId: project.id })}
        className={buttonClass('quiet')}
      >
        <Download />
        {text.patch}
      </a>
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
        description={
          undeliveredTasks > 0 ? text.ready(undeliveredTasks, canDeliver) : text.nothingNew
        }
        action={actions}
      >
        <ProblemNotice error={deliver.error} />
        {lastDelivery && <LastDelivery project={project} delivery={lastDelivery} />}
      </Section>
    </Card>
  );
}
