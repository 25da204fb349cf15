import { agentName, agentOfKind, type ResponseOf } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { findDefaultWithout, getConnectionRow } from './connection-rows.ts';

/** A project uses a connection through a role, a session or a task that chose it, or because it is the default. */
export async function previewRemoval(
  ctx: Context,
  { connectionId }: { connectionId: string },
): Promise<ResponseOf<'previewConnectionRemoval'>> {
  const { isDefault } = await getConnectionRow(ctx, connectionId);
  const defaultId = (await findDefaultWithout(ctx, connectionId))?.id ?? null;
  const rows = await ctx.db.project.findMany({
    orderBy: { createdAt: 'asc' },
    include: {
      sessions: { where: { connectionId }, select: { kind: true } },
      tasks: { where: { connectionId, status: { not: 'merged' } }, select: { id: true } },
    },
  });

  const projects = rows.flatMap(({ id, name, sessions, tasks, ...project }) => {
    const successors = agentName.options.flatMap((role) => {
      const choice = project[`${role}ConnectionId`];
      if (choice === connectionId) return [defaultId];
      if (role === 'reviewer' && !project.autoReview) return [];
      const isChosenWithin =
        role === 'dev' ? tasks.length > 0 : sessions.some(({ kind }) => agentOfKind[kind] === role);
      return isChosenWithin || (isDefault && choice === null) ? [choice ?? defaultId] : [];
    });
    const successorIds = [...new Set(successors)].filter((each) => each !== null);
    return successors.length > 0 ? [{ id, name, successorIds }] : [];
  });
  return { defaultId, projects };
}
