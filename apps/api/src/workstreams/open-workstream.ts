import { randomUUID } from 'node:crypto';
import type { Actor } from '@rumo/contract';
import { branchForTitle } from '@rumo/git';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { listBranchNames } from '../projects/read-repository.ts';
import { listReservedBranches, listSourceBranches } from './branches.ts';

/** What a new workstream needs from git, which is read before its transaction begins. */
export interface Branches {
  baseBranch: string;
  sourceBranches: string[];
}

export async function findBranches(
  ctx: Context,
  projectId: string,
  chosenBase?: string,
): Promise<Branches> {
  const baseBranch = chosenBase ?? (await getProjectRow(ctx, projectId)).baseBranch;
  const known = await listSourceBranches(ctx, projectId);
  const sourceBranches = known.includes(baseBranch) ? known : await listBranchNames(ctx, projectId);
  if (!sourceBranches.includes(baseBranch))
    throw invalidFields([{ field: 'baseBranch', message: 'must be a branch of the repository' }]);
  return { baseBranch, sourceBranches };
}

interface NewWorkstream extends Branches {
  actor: Actor;
  title: string;
  isUnnamed?: boolean;
  brief?: string;
  originSessionId?: string;
  issueUrl?: string;
}

/** Gives its id. Call this with the project and its execution session locked. */
export async function openWorkstream(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
  { actor, sourceBranches, ...fields }: NewWorkstream,
): Promise<string> {
  const id = randomUUID();
  const { title, baseBranch } = fields;
  const branch = branchForTitle(title, [
    ...sourceBranches,
    ...(await listReservedBranches(ctx, projectId)),
  ]);
  await ctx.db.workstream.create({ data: { ...fields, id, projectId, branch } });
  const payload = { workstreamId: id, title, baseBranch };
  await appendSessionEvent(ctx, { sessionId, actor, type: 'workstream.opened', payload });
  ctx.announce({ type: 'tasks.changed', projectId });
  return id;
}
