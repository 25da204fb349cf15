import { canRead } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { getProjectRow } from './get-project.ts';
import { isOwnTokenOnly, toCredentials } from './source.ts';

/** For when the old one has expired, or was lost with `secret.key`. It is stored only if it works. */
export async function replaceAccessToken(
  ctx: Context,
  { projectId, accessToken }: { projectId: string; accessToken: string },
): Promise<void> {
  const field = 'accessToken';
  const { source: location, addedByAdmin } = await getProjectRow(ctx, projectId);
  if (!location || !/^https?:\/\//.test(location))
    throw invalidFields([{ field, message: 'is only for a repository with an http or https URL' }]);

  const credentials = toCredentials(accessToken);
  const ownTokenOnly = await isOwnTokenOnly(ctx, { addedByAdmin });
  if (!(await canRead({ location, credentials, ownTokenOnly }))) {
    const message = 'must be one that the repository accepts; check it, and that the host is up';
    throw invalidFields([{ field, message }], 'repository_unavailable');
  }
  const sealedCredentials = ctx.secrets.seal(credentials);
  await ctx.db.project.update({ where: { id: projectId }, data: { sealedCredentials } });
}
