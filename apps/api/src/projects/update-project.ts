import type { BodyOf, Project } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { toProject } from './get-project.ts';
import { listBranchNames } from './read-repository.ts';

export async function updateProject(
  ctx: Context,
  { projectId, ...fields }: BodyOf<'updateProject'> & { projectId: string },
): Promise<Project> {
  if (fields.baseBranch && !(await listBranchNames(ctx, projectId)).includes(fields.baseBranch)) {
    throw invalidFields([{ field: 'baseBranch', message: 'must be a branch of the repository' }]);
  }
  const row = await ctx.db.project.update({ where: { id: projectId }, data: fields });
  ctx.announce({ type: 'project.changed', projectId });
  return toProject(ctx, row, 'maintainer');
}
