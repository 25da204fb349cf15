import type { Workstream } from '@rumo/contract';
import { Badge, Muted } from '@rumo/ui';
import { Archive, MessageSquare, PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';
import { ForgeLink } from './ForgeLink.tsx';
import { isTokenRefused, openFeedbackOf } from './workstream-facts.ts';

const icons = { shipped: PackageCheck, abandoned: Archive };

function Waiting({ workstream }: { workstream: Workstream }): ReactNode {
  const { workstreams: text, pullRequests, needs } = useText();
  const { status, tasks, undeliveredTasks, pullRequest } = workstream;
  if (status !== 'open') {
    const Icon = icons[status];
    return (
      <Badge>
        <Icon />
        {text.statuses[status]}
      </Badge>
    );
  }
  const { comments, failedChecks } = openFeedbackOf(workstream);
  return (
    <>
      {tasks.waiting > 0 && <Badge tone="accent">{text.waiting(tasks.waiting)}</Badge>}
      {undeliveredTasks > 0 && (
        <Badge tone={tasks.merged === tasks.total ? 'accent' : 'neutral'}>
          {text.undelivered(undeliveredTasks)}
        </Badge>
      )}
      {comments + failedChecks > 0 && (
        <Badge tone="accent">
          <MessageSquare />
          {pullRequests.feedback(comments, failedChecks)}
        </Badge>
      )}
      {isTokenRefused(workstream) && <Badge tone="danger">{needs.token}</Badge>}
      {pullRequest?.state === 'closed' && <Badge tone="danger">{pullRequests.states.closed}</Badge>}
    </>
  );
}

/** How far a workstream is, what waits in it and where it has gone, for a row that wraps. */
export function WorkstreamState({ workstream }: { workstream: Workstream }): ReactNode {
  const { workstreams: text, pullRequests } = useText();
  const { tasks, pullRequest, lastDelivery } = workstream;
  return (
    <>
      <Muted>
        {text.progress(tasks.merged, tasks.total)}
        {(pullRequest ?? lastDelivery) && ' · '}
        {pullRequest && (
          <ForgeLink url={pullRequest.url}>{pullRequests.numbered(pullRequest.number)}</ForgeLink>
        )}
        {!pullRequest && lastDelivery && (
          <>
            {text.delivered} <code>{lastDelivery.branch}</code>
          </>
        )}
      </Muted>
      <Waiting workstream={workstream} />
    </>
  );
}
