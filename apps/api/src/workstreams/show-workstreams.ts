import {
  type Delivery,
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
  tasks: {
    where: { status: { not: 'cancelled' } },
    select: { status: true, origin: true, feedback: true },
  },
} satisfies Prisma.WorkstreamInclude;

type FullRow = Prisma.WorkstreamGetPayload<{ include: typeof include }>;

function showPullRequest(row: FullRow): PullRequest | null {
  const found = pullRequestOf(row);
  const handled = [...row.dismissedFeedback, ...row.tasks.flatMap(({ feedback }) => feedback)];
  return found && markOpenFeedback(found, { handled, isWanted: row.status === 'open' });
}

function toWorkstream(row: FullRow, lastDelivery: Delivery | null): Workstream {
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
    lastDelivery,
    pullRequest: showPullRequest(row),
    createdAt: row.createdAt.toISOString(),
  });
}

/** Prisma would read several relations at once, which the one connection of a transaction cannot. */
async function withDeliveries(ctx: Context, rows: FullRow[]): Promise<Workstream[]> {
  if (rows.length === 0) return [];
  const latest = await ctx.db.delivery.findMany({
    where: { workstreamId: { in: rows.map(({ id }) => id) } },
    orderBy: { createdAt: 'desc' },
    distinct: 'workstreamId',
    include: { project: { select: { source: true } } },
  });
  return rows.map((row) => {
    const last = latest.find(({ workstreamId }) => workstreamId === row.id);
    return toWorkstream(row, last ? toDelivery(last.project.source, last) : null);
  });
}

export async function findWorkstreams(
  ctx: Context,
  where: Prisma.WorkstreamWhereInput,
): Promise<Workstream[]> {
  const rows = await ctx.db.workstream.findMany({ where, include, orderBy: { createdAt: 'asc' } });
  return withDeliveries(ctx, rows);
}

export async function showWorkstream(
  ctx: Context,
  { projectId, workstreamId }: WorkstreamKey,
): Promise<Workstream> {
  const [found] = await findWorkstreams(ctx, { id: workstreamId, projectId });
  if (!found) throw notFound('workstream');
  return found;
}

export async function listWorkstreams(
  ctx: Context,
  { projectId, status, ...query }: QueryOf<'listWorkstreams'> & { projectId: string },
): Promise<Page<Workstream>> {
  const { items, nextCursor } = await readPage(
    query,
    (page) =>
      ctx.db.workstream.findMany({ ...page, where: { ...page.where, projectId, status }, include }),
    (row) => row,
  );
  return { items: await withDeliveries(ctx, items), nextCursor };
}
