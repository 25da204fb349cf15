import { limits, type QueryOf, type RepositoryFile, toStorable } from '@rumo/contract';
import {
  branchTip,
  clonePath,
  findCommit,
  GitError,
  listBranches,
  readFile,
  refreshClone,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { invalidFields } from '../platform/errors.ts';
import { getProjectRow } from './get-project.ts';
import { sourceOf } from './source.ts';

/** Fetches the source. One that cannot be reached leaves the last copy, and this gives the reason. */
export async function tryToFetch(ctx: Context, project: ProjectRow): Promise<string | undefined> {
  const source = await sourceOf(ctx, project);
  try {
    if (source) await refreshClone(clonePath(ctx.dataDir, project.id), source);
    return undefined;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    ctx.log.warn({ err: error, projectId: project.id }, 'Could not fetch the source');
    return toStorable(error.message);
  }
}

export async function listBranchNames(ctx: Context, projectId: string): Promise<string[]> {
  await tryToFetch(ctx, await getProjectRow(ctx, projectId));
  return (await listBranches(clonePath(ctx.dataDir, projectId))).map(({ name }) => name);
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
