import type { Project } from '@rumo/contract';
import { createRepository } from '@rumo/git';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { Once } from '../platform/http/routes.ts';
import { registerProject } from './register-project.ts';

export function provisionProject(
  ctx: Context,
  options: { caller: Caller; name: string; once: Once<Project> },
): Promise<Project> {
  return registerProject(ctx, {
    ...options,
    kind: 'criativa',
    makeRepository: (clone) => createRepository(clone, { 'README.md': `# ${options.name}\n` }),
  });
}
