import { tagOf } from '@rumo/contract';
import {
  askSource,
  branchForTitle,
  branchPrefix,
  clonePath,
  isAncestor,
  isBranchFree,
  listBranches,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { sourceOf } from '../projects/source.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';

/** The source's branches, as last fetched. */
export async function listSourceBranches(ctx: Context, projectId: string): Promise<string[]> {
  return (await listBranches(clonePath(ctx.dataDir, projectId))).map(({ name }) => name);
}

/** The names that workstreams have, whether or not they have been delivered. */
export async function listReservedBranches(
  ctx: Context,
  projectId: string,
  exceptId?: string,
): Promise<string[]> {
  const rows = await ctx.db.workstream.findMany({
    where: { projectId, id: { not: exceptId } },
    select: { branch: true },
  });
  return rows.flatMap(({ branch }) => branch ?? []);
}

export async function listTakenBranches(
  ctx: Context,
  projectId: string,
  exceptId?: string,
): Promise<string[]> {
  return [
    ...(await listSourceBranches(ctx, projectId)),
    ...(await listReservedBranches(ctx, projectId, exceptId)),
  ];
}

export async function nameNextBranch(
  ctx: Context,
  { projectId, title }: WorkstreamRow,
): Promise<string> {
  return branchForTitle(title, await listTakenBranches(ctx, projectId));
}

interface BranchState {
  /** Where the workstream's own branch is. Someone else's branch of that name does not count. */
  tip: string | null;
  /** Someone else's branch has the name, or stands in its way. */
  isTaken: boolean;
}

/** As last fetched. Both come from one listing, since another server may fetch Rumo's own push at any moment. */
export async function inspectBranch(
  ctx: Context,
  { projectId, branch, branchCommit, sentCommit }: WorkstreamRow,
): Promise<BranchState> {
  if (branch === null) return { tip: null, isTaken: false };
  const clone = clonePath(ctx.dataDir, projectId);
  const branches = await listBranches(clone);
  const tip = branches.find(({ name }) => name === branch)?.commit;
  const isOwn =
    tip !== undefined &&
    sentCommit !== null &&
    (branchCommit !== null ||
      (await isAncestor(clone, sentCommit, tip)) ||
      (await isAncestor(clone, tip, sentCommit)));
  if (isOwn) return { tip, isTaken: false };
  return {
    tip: null,
    isTaken: !isBranchFree(
      branch,
      branches.map(({ name }) => name),
    ),
  };
}

/** Asks the source itself, and not the last fetch. */
export async function isBranchAt(
  ctx: Context,
  { projectId, branch }: WorkstreamRow,
  commit: string,
): Promise<boolean> {
  const source = await sourceOf(ctx, await getProjectRow(ctx, projectId));
  return !source || (await askSource(source, `refs/heads/${branch}`))?.startsWith(commit) === true;
}

/** Each delivery of the default workstream has the next number, unless a branch has been given this commit already. */
export async function numberBranch(
  ctx: Context,
  projectId: string,
  commit: string,
): Promise<string> {
  const lastTask = await ctx.db.task.findFirst({
    where: { projectId, status: 'merged' },
    orderBy: { createdAt: 'desc' },
  });
  const sessionId = (await findActiveExecutionSession(ctx, projectId))?.id ?? lastTask?.sessionId;
  const branches = await listBranches(clonePath(ctx.dataDir, projectId));
  const prefix = `${branchPrefix(branches.map(({ name }) => name))}${tagOf(sessionId ?? projectId)}-`;

  const deliveries = await ctx.db.delivery.findMany({ where: { workstreamId: projectId } });
  const numbered = [
    ...deliveries.map((each) => ({ ...each, name: each.branch })),
    ...branches,
  ].filter(({ name }) => name.startsWith(prefix));
  const numbers = numbered.map(({ name }) => Number.parseInt(name.slice(prefix.length)) || 0);
  return (
    numbered.find((each) => each.commit === commit)?.name ??
    `${prefix}${Math.max(0, ...numbers) + 1}`
  );
}
