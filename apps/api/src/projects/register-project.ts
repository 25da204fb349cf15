import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import type { Project, SessionKind } from '@rumo/contract';
import { clonePath, defaultBranch, type Source } from '@rumo/git';
import { builtInAdmin, type Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { Once } from '../platform/http/routes.ts';
import { createSession } from '../sessions/create-session.ts';
import { toProject } from './get-project.ts';

interface NewProject {
  caller: Caller;
  name: string;
  /** The kind of the session that opens with the project. */
  kind: SessionKind;
  source?: Source;
  isExample?: true;
}

function insertProject(
  outer: Context,
  options: NewProject & { id: string; baseBranch: string },
): Promise<Project> {
  const { caller, kind, source, ...fields } = options;
  return outer.transaction(async (ctx) => {
    await ctx.db.project.create({
      data: {
        ...fields,
        addedByAdmin: caller.admin,
        workstreams: { create: { id: fields.id, title: 'Default', baseBranch: fields.baseBranch } },
        source: source?.location,
        sealedCredentials: source?.credentials && ctx.secrets.seal(source.credentials),
        members: {
          create: caller === builtInAdmin ? [] : [{ userId: caller.id, role: 'maintainer' }],
        },
      },
    });
    ctx.announce({ type: 'access.changed', userId: caller.id });

    const session = await createSession(ctx, { projectId: fields.id, kind });
    const row = await ctx.db.project.update({
      where: { id: fields.id },
      data: { initialSessionId: session.id },
    });
    ctx.announce({ type: 'project.changed', projectId: row.id });
    return toProject(ctx, row, 'maintainer');
  });
}

/**
 * Makes the repository, then the rows, because no transaction may wait on git. If the rows are not
 * written, or `once` answers with an earlier project, the repository is removed again.
 */
export async function registerProject(
  ctx: Context,
  options: NewProject & { makeRepository: (clone: string) => Promise<void>; once: Once<Project> },
): Promise<Project> {
  const { makeRepository, once, ...fields } = options;
  const id = randomUUID();
  const clone = clonePath(ctx.dataDir, id);
  let project: Project | undefined;
  try {
    await makeRepository(clone);
    const baseBranch = await defaultBranch(clone);
    project = await once((inner) => insertProject(inner, { ...fields, id, baseBranch }));
    return project;
  } finally {
    if (project?.id !== id) await rm(clone, { recursive: true, force: true, maxRetries: 3 });
  }
}
