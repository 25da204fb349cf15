import {
  type ForgePullRequest,
  forgePullRequest,
  type WorkstreamCheck,
  workstreamCheck,
} from '@rumo/contract';
import { type Change, clonePath, integrationRef, setRef, workstreamRef } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { Prisma, WorkstreamRow } from '../platform/database/client.ts';
import { notFound, RumoError } from '../platform/errors.ts';

export interface WorkstreamKey {
  projectId: string;
  workstreamId: string;
}

/** Enough of a workstream to tell what of it has left Rumo. */
export type SentWork = Pick<WorkstreamRow, 'id' | 'projectId' | 'sentCommit'>;

/** The workstream of requests that name none. */
export function defaultWorkstream(projectId: string): WorkstreamKey {
  return { projectId, workstreamId: projectId };
}

export function isDefault({ id, projectId }: SentWork): boolean {
  return id === projectId;
}

export function notOfDefault(deed: string): RumoError {
  return new RumoError(
    'default_workstream',
    `The default workstream cannot ${deed}. Use a workstream of its own for the work.`,
  );
}

export async function getWorkstreamRow(
  ctx: Context,
  { projectId, workstreamId }: WorkstreamKey,
): Promise<WorkstreamRow> {
  const row = await ctx.db.workstream.findUnique({ where: { id: workstreamId, projectId } });
  if (!row) throw notFound('workstream');
  return row;
}

/** Its tip and the base that it last took in, once a task has started. */
export function workOf({ commit, baseCommit }: WorkstreamRow): Change | null {
  return commit && baseCommit ? { commit, baseCommit } : null;
}

export function checkOf({ check }: WorkstreamRow): WorkstreamCheck | null {
  return workstreamCheck.nullable().parse(check);
}

export function pullRequestOf({ pullRequest }: WorkstreamRow): ForgePullRequest | null {
  return forgePullRequest.nullable().parse(pullRequest);
}

/** While none of its commits has left Rumo, they are copied onto a newer base, which keeps its history a line. */
export function mayRewrite(row: SentWork): boolean {
  return !isDefault(row) && row.sentCommit === null;
}

/**
 * Stores what was worked out from `row` with git, which no transaction may wait on. Says whether the
 * workstream was still as it had been read; if not, the caller starts again.
 */
export async function updateIfUnmoved(
  ctx: Context,
  { id, projectId, commit, sentCommit, baseBranch, branch }: WorkstreamRow,
  data: Prisma.WorkstreamUpdateManyMutationInput,
): Promise<boolean> {
  const where = { id, commit, sentCommit, baseBranch, branch, status: 'open' } as const;
  const { count } = await ctx.db.workstream.updateMany({ where, data });
  ctx.announce({ type: 'tasks.changed', projectId });
  return count === 1;
}

/** Makes the ref in the clone say what the database does. Nothing relies on it, so a failure waits for the next time. */
export async function mirrorTip(ctx: Context, key: WorkstreamKey): Promise<void> {
  const row = await getWorkstreamRow(ctx, key);
  if (row.commit === null) return;
  const ref = isDefault(row) ? integrationRef : workstreamRef(row.id);
  await setRef(clonePath(ctx.dataDir, row.projectId), ref, row.commit).catch((error: unknown) =>
    ctx.log.warn({ err: error, ref }, "Could not move a workstream's ref"),
  );
}
