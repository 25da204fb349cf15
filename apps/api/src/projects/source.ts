import type { Source } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { getInstallation } from './installation.ts';

/** Hosts that take a token as the password accept any user name. */
export function toCredentials(accessToken: string): string {
  const [, user = 'x-access-token', token = ''] = /^(?:([^:]+):)?(.*)$/s.exec(accessToken) ?? [];
  return `${encodeURIComponent(user)}:${encodeURIComponent(token)}`;
}

/** Whether a project must do without the server's own SSH keys and stored passwords. */
export async function isOwnTokenOnly(
  ctx: Context,
  { addedByAdmin }: Pick<ProjectRow, 'addedByAdmin'>,
): Promise<boolean> {
  return !addedByAdmin && (await getInstallation(ctx)).ownTokensOnly;
}

export async function sourceOf(ctx: Context, project: ProjectRow): Promise<Source | null> {
  if (project.source === null) return null;
  return {
    location: project.source,
    credentials: ctx.secrets.unseal(project.sealedCredentials),
    ownTokenOnly: await isOwnTokenOnly(ctx, project),
  };
}
