import type { Project } from '@rumo/contract';
import {
  type CloneProgress,
  cloneSource,
  GitError,
  isPathSource,
  locateSource,
  parseSource,
} from '@rumo/git';
import { requireAdmin } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import type { Once } from '../platform/http/routes.ts';
import { nameProject } from './name-project.ts';
import { registerProject } from './register-project.ts';
import { isOwnTokenOnly } from './source.ts';

export async function adoptProject(
  ctx: Context,
  options: {
    caller: Caller;
    name: string | undefined;
    source: string;
    once: Once<Project>;
    signal: AbortSignal;
  },
): Promise<Project> {
  const { caller, once, signal } = options;
  function announce(projectName: string, progress: CloneProgress): void {
    ctx.announce({
      type: 'clone.progress',
      userId: caller.id,
      progress: { projectName, ...progress },
    });
  }

  try {
    const given = parseSource(options.source);
    if (isPathSource(given)) requireAdmin(caller, 'adopt a path on the server');
    const ownTokenOnly = await isOwnTokenOnly(ctx, { addedByAdmin: caller.admin });
    const source = { ...(await locateSource(given)), ownTokenOnly };
    const name = nameProject(options.name, source.location);
    return await registerProject(ctx, {
      caller,
      name,
      source,
      once,
      kind: 'criativa',
      makeRepository: (clone) =>
        cloneSource({ source, clone, signal, onProgress: (progress) => announce(name, progress) }),
    });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new RumoError('repository_unavailable', error.message, {
      errors: [{ field: 'source', message: error.message }],
    });
  }
}
