import {
  type Page,
  type PullRequest,
  type QueryOf,
  waitingStatuses,
  type Workstream,
  workstream,
} from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { Prisma } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';
import { toDelivery } from './deliveries.ts';
import { markOpenFeedback } from './pull-requests/feedback.ts';
import { isDefault, pullRequestOf, type WorkstreamKey } from './rows.ts';

const include = {
  project: { select: { source: true } },
  tasks: {
    where: { status: { not: 'cancelled' } },
    select: { status: true, origin: true, feedback: true },
  },
  deliveries: { orderBy: { createdAt: 'desc' }, take: 1 },
} satisfies Prisma.WorkstreamInclude;

type FullRow = Prisma.WorkstreamGetPayload<{ include: typeof include }>;

function showPullRequest(row: FullRow): PullRequest | null {
  const found = pullRequestOf(row);
  const handled = [...row.dismissedFeedback, ...row.tasks.flatMap(({ feedback }) => feedback)];
  return found && markOpenFeedback(found, { handled, isWanted: row.status === 'open' });
}

function toWorkstream(row: FullRow): Workstream {
  const [last] = row.deliveries;
  const counted = row.tasks.filter(({ origin }) => origin !== 'check');
  return workstream.parse({
    ...row,
    isDefault: isDefault(row),
    tasks: {
      total: counted.length,
      merged: counted.filter(({ status }) => status === 'merged').length,
      waiting: row.tasks.filter(({ status }) => waitingStatuses.some((each) => each === status))
        .length,
    },
    undeliveredTasks: row.status === 'shipped' ? 0 : row.undelivered.length,
    lastDelivery: last ? toDelivery(row.project.source, last) : null,
    pullRequest: showPullRequest(row),
    createdAt: row.createdAt.toISOString(),
  });
}

export async function findWorkstreams(
  ctx: Context,
  where: Prisma.WorkstreamWhereInput,
): Promise<Workstream[]> {
  const rows = await ctx.db.workstream.findMany({ where, include, orderBy: { createdAt: 'asc' } });
  return rows.map(toWorkstream);
}

export async function showWorkstream(
  ctx: Context,
  { projectId, workstreamId }: WorkstreamKey,
): Promise<Workstream> {
  const [found] = await findWorkstreams(ctx, { id: workstreamId, projectId });
  if (!found) throw notFound('workstream');
  return found;
}

export function listWorkstreams(
  ctx: Context,
  { projectId, status, ...query }: QueryOf<'listWorkstreams'> & { projectId: string },
): Promise<Page<Workstream>> {
  return readPage(
    query,
    (page) =>
      ctx.db.workstream.findMany({ ...page, where: { ...page.where, projectId, status }, include }),
    toWorkstream,
  );
}
