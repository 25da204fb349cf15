import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { clonePath, isPathSource } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { lockAllSessions, lockProject } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { forgetAnswersAbout } from '../platform/http/idempotency.ts';
import { getProjectRow, sourceOf } from './get-project.ts';

export async function deleteProject(
  outer: Context,
  { projectId, force }: { projectId: string; force: boolean },
): Promise<void> {
  const clone = clonePath(outer.dataDir, projectId);
  const source = sourceOf(outer, await getProjectRow(outer, projectId));
  const isOnlyCopy = source === null || (isPathSource(source) && !existsSync(source.location));
  if (isOnlyCopy && !force) {
    throw new RumoError(
      'only_copy',
      `Rumo holds the only copy of this repository. To keep it, clone ${clone} first; then delete with force=true.`,
    );
  }

  await outer.transaction(async (ctx) => {
    await lockProject(ctx, projectId);
    await lockAllSessions(ctx, projectId);
    const sessions = await ctx.db.session.findMany({ where: { projectId }, select: { id: true } });
    await forgetAnswersAbout(ctx, [projectId, ...sessions.map(({ id }) => id)]);
    await ctx.db.project.delete({ where: { id: projectId } });
    ctx.announce({ type: 'project.changed', projectId });
    ctx.announce({ type: 'access.changed' });
  });
  await rm(clone, { recursive: true, force: true, maxRetries: 3 });
}
