import { limits, type QueryOf, type RepositoryFile } from '@rumo/contract';
import { branchTip, clonePath, findCommit, listBranches, readFile, refreshClone } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { getProjectRow } from './get-project.ts';
import { sourceOf } from './source.ts';

/** The source's branches as they are now or, when it cannot be reached, as last fetched. */
export async function listBranchNames(ctx: Context, projectId: string): Promise<string[]> {
  const clone = clonePath(ctx.dataDir, projectId);
  const source = await sourceOf(ctx, await getProjectRow(ctx, projectId));
  if (source) {
    await refreshClone(clone, source).catch((error: unknown) => {
      ctx.log.warn({ err: error, projectId }, 'Could not fetch the source');
    });
  }
  return (await listBranches(clone)).map(({ name }) => name);
}

export async function readProjectFile(
  ctx: Context,
  options: QueryOf<'getFile'> & { projectId: string },
): Promise<RepositoryFile> {
  const clone = clonePath(ctx.dataDir, options.projectId);
  const { baseBranch } = await getProjectRow(ctx, options.projectId);
  const commit = await (options.commit
    ? findCommit(clone, options.commit)
    : branchTip(clone, baseBranch));
  if (!commit)
    throw invalidFields(
      [{ field: 'commit', message: 'must be a commit of the repository' }],
      'not_found',
    );
  const { path, text } = await readFile({ clone, commit }, options.path, limits.fileBytes);
  return { commit, path, text };
}
