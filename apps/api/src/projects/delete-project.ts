import { existsSync } from 'node:fs';
import { clonePath, hasTaskBranches, isPathSource, removeProjectFiles } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { lockAllSessions, lockProject } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { forgetAnswersAbout } from '../platform/http/idempotency.ts';
import { getProjectRow } from './get-project.ts';
import { sourceOf } from './source.ts';

async function assertNothingIsLost(ctx: Context, projectId: string): Promise<void> {
  const clone = clonePath(ctx.dataDir, projectId);
  const project = await getProjectRow(ctx, projectId);
  const source = await sourceOf(ctx, project);
  if (source === null || (isPathSource(source) && !existsSync(source.location))) {
    throw new RumoError(
      'only_copy',
      `Rumo holds the only copy of this repository. To keep it, clone ${clone} first; then delete with force=true.`,
    );
  }
  const undelivered = await ctx.db.workstream.count({
    where: { projectId, status: { not: 'shipped' }, undelivered: { isEmpty: false } },
  });
  if (undelivered > 0 || (await hasTaskBranches(clone))) {
    throw new RumoError(
      'only_copy',
      'Rumo holds the only copy of work that was not delivered. Deliver it or download its patches first, or delete with force=true.',
    );
  }
}

export async function deleteProject(
  outer: Context,
  { projectId, force }: { projectId: string; force: boolean },
): Promise<void> {
  if (!force) await assertNothingIsLost(outer, projectId);

  await outer.transaction(async (ctx) => {
    await lockProject(ctx, projectId);
    await lockAllSessions(ctx, projectId);
    const sessions = await ctx.db.session.findMany({ where: { projectId }, select: { id: true } });
    await forgetAnswersAbout(ctx, [projectId, ...sessions.map(({ id }) => id)]);
    await ctx.db.project.delete({ where: { id: projectId } });
    ctx.announce({ type: 'project.changed', projectId });
    ctx.announce({ type: 'access.changed' });
  });
  await removeProjectFiles(outer.dataDir, projectId);
}
