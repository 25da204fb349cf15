import type { BodyOf, Project } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { cancelBaseMerges } from '../tasks/cancel-tasks.ts';
import { changeTasks } from '../tasks/change-tasks.ts';
import { getProjectRow, toProject } from './get-project.ts';
import { listBranchNames } from './read-repository.ts';
import { replaceAccessToken } from './replace-access-token.ts';

export async function updateProject(
  ctx: Context,
  { projectId, accessToken, ...fields }: BodyOf<'updateProject'> & { projectId: string },
): Promise<Project> {
  if (accessToken) await replaceAccessToken(ctx, { projectId, accessToken });
  if (fields.baseBranch && !(await listBranchNames(ctx, projectId)).includes(fields.baseBranch)) {
    throw invalidFields([{ field: 'baseBranch', message: 'must be a branch of the repository' }]);
  }
  await assertConnectionsExist(ctx, fields);
  const before = await getProjectRow(ctx, projectId);
  // The default workstream, which has the project's id, is always on the project's base branch.
  const { baseBranch } = fields;
  const row = await ctx.db.project.update({
    where: { id: projectId },
    data: {
      ...fields,
      workstreams: { update: { where: { id: projectId }, data: { baseBranch } } },
    },
  });
  if (row.baseBranch !== before.baseBranch) await cancelBaseMerges(ctx, projectId);
  ctx.announce({ type: 'project.changed', projectId });
  // More tasks may run at once now, or a command that one waits for may be allowed.
  const executing = await findActiveExecutionSession(ctx, projectId);
  if (executing)
    await changeTasks(ctx, { projectId, sessionId: executing.id }, () => Promise.resolve());
  return toProject(ctx, row, 'maintainer');
}
