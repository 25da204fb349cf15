import { type Actor, type Delivery, type EventPayload, tagOf } from '@rumo/contract';
import {
  clonePath,
  findCommit,
  listBranches,
  pushBranch,
  refreshClone,
  setRef,
  type Source,
} from '@rumo/git';
import pLimit, { type LimitFunction } from 'p-limit';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { lockProject } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow, sourceOf } from '../projects/get-project.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { nothingToDeliver, toDelivery } from './deliveries.ts';
import { integrationOf, latestDeliveries, refreshIntegration } from './integration.ts';

interface Request {
  projectId: string;
  actor: Actor;
}

/** The next free name or, if a push was cut off before it was recorded, the name that has this commit already. */
async function chooseBranch(ctx: Context, projectId: string, commit: string): Promise<string> {
  const lastTask = await ctx.db.task.findFirst({
    where: { projectId, status: 'merged' },
    orderBy: { createdAt: 'desc' },
  });
  const sessionId = (await findActiveExecutionSession(ctx, projectId))?.id ?? lastTask?.sessionId;
  const branches = await listBranches(clonePath(ctx.dataDir, projectId));
  // git cannot have both a branch `rumo` and one under `rumo/`.
  const separator = branches.some(({ name }) => name === 'rumo') ? '-' : '/';
  const prefix = `rumo${separator}${tagOf(sessionId ?? projectId)}-`;

  const recorded = (await ctx.db.delivery.findMany({ where: { projectId } })).map(
    ({ branch }) => branch,
  );
  const present = branches.filter(({ name }) => name.startsWith(prefix));
  const pushed = present.find(
    (branch) => branch.commit === commit && !recorded.includes(branch.name),
  );
  const numbers = [...recorded, ...present.map(({ name }) => name)]
    .filter((name) => name.startsWith(prefix))
    .map((name) => Number.parseInt(name.slice(prefix.length)) || 0);
  return pushed?.name ?? `${prefix}${Math.max(0, ...numbers) + 1}`;
}

function recordDelivery(
  outer: Context,
  { projectId, actor }: Request,
  project: ProjectRow,
  payload: EventPayload<'execution.delivered'>,
): Promise<void> {
  return outer.transaction(async (ctx) => {
    await lockProject(ctx, projectId);
    const { count } = await ctx.db.delivery.createMany({
      data: { projectId, baseBranch: project.baseBranch, ...payload },
      skipDuplicates: true,
    });
    if (count === 0) return;
    // Tasks may have been merged during the push.
    const { undeliveredTasks } = await getProjectRow(ctx, projectId);
    await ctx.db.project.update({
      where: { id: projectId },
      data: { undeliveredTasks: Math.max(0, undeliveredTasks - project.undeliveredTasks) },
    });
    const session = await findActiveExecutionSession(ctx, projectId);
    if (session)
      await appendSessionEvent(ctx, {
        sessionId: session.id,
        actor,
        type: 'execution.delivered',
        payload,
      });
    ctx.announce({ type: 'tasks.changed', projectId });
  });
}

async function deliverNewWork(
  ctx: Context,
  request: Request,
  source: Source | null,
): Promise<void> {
  const { projectId } = request;
  const clone = clonePath(ctx.dataDir, projectId);
  if (source) await refreshClone(clone, source);
  if ((await refreshIntegration(ctx, projectId)).conflictsWithBase) {
    throw new RumoError(
      'base_conflict',
      'The base branch has changed lines that this work changes too. A task is resolving that: review and merge it, then deliver.',
    );
  }
  const project = await getProjectRow(ctx, projectId);
  const work = integrationOf(project);
  if (!work || project.undeliveredTasks === 0) return;

  const { commit } = work;
  const branch = await chooseBranch(ctx, projectId, commit);
  await (source
    ? pushBranch(clone, source, { branch, commit })
    : setRef(clone, `refs/heads/${branch}`, commit));
  await recordDelivery(ctx, request, project, { branch, ...work });
}

async function deliverAlone(ctx: Context, request: Request): Promise<Delivery> {
  const { projectId } = request;
  const project = await getProjectRow(ctx, projectId);
  if (project.undeliveredTasks > 0) await deliverNewWork(ctx, request, sourceOf(ctx, project));
  const [last] = await latestDeliveries(ctx, projectId, 1);
  if (!last) throw nothingToDeliver();

  // A provisioned project has no other home. This comes last, and is made up for if a crash cut it off.
  const clone = clonePath(ctx.dataDir, projectId);
  const base = `refs/heads/${last.baseBranch}`;
  if (project.source === null && (await findCommit(clone, base)) === last.baseCommit)
    await setRef(clone, base, last.commit, last.baseCommit);
  return toDelivery(project.source, last);
}

const queues = new Map<string, LimitFunction>();

/** No transaction may wait on git, so a project's deliveries take turns here. */
export function deliver(ctx: Context, request: Request): Promise<Delivery> {
  const oneAtATime = queues.get(request.projectId) ?? pLimit(1);
  queues.set(request.projectId, oneAtATime);
  return oneAtATime(() => deliverAlone(ctx, request));
}
