import type { BodyOf, Forge } from '@rumo/contract';
import { connectForge, locateForge, normalizeApiUrl } from '@rumo/forge';
import { isPathSource, webAddressOf } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { invalidFields, type RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';

type Given = Omit<BodyOf<'setForge'>, 'token'>;

function invalid(field: keyof Given, message: string): RumoError {
  return invalidFields([{ field, message }]);
}

/** People paste a repository's page or its clone URL as readily as they type its name. */
function readRepository({ type }: Given, text: string): string {
  const address = /[:@]/.test(text) && webAddressOf(text);
  const name = address
    ? locateForge(type, address).repository
    : text.replace(/^\/+|(\.git)?\/*$/g, '');
  if (!/^[\w.-]+(\/[\w.-]+)+$/.test(name) || /(^|\/)\.+(\/|$)/.test(name))
    throw invalid('repository', 'must be as in its address, such as owner/name');
  return name;
}

function locate(source: string | null, given: Given): Forge {
  const { type } = given;
  const isRemote = source !== null && !isPathSource({ location: source, credentials: null });
  const address = isRemote && webAddressOf(source);
  const found = address ? locateForge(type, address) : undefined;
  const apiUrl = given.apiUrl === undefined ? found?.apiUrl : normalizeApiUrl(type, given.apiUrl);
  const repository = given.repository ?? found?.repository;
  const untold = "must be given, since the project's source does not tell it";
  if (!apiUrl)
    throw invalid('apiUrl', given.apiUrl === undefined ? untold : 'must be an http or https URL');
  if (!repository) throw invalid('repository', untold);
  return { type, apiUrl, repository: readRepository(given, repository) };
}

async function store(
  outer: Context,
  projectId: string,
  data: Prisma.ProjectUpdateInput,
): Promise<void> {
  await outer.transaction(async (ctx) => {
    await ctx.db.project.update({ where: { id: projectId }, data });
    await ctx.db.workstream.updateMany({
      where: { projectId },
      data: { forgeProblem: Prisma.DbNull },
    });
    ctx.announce({ type: 'project.changed', projectId });
    ctx.announce({ type: 'tasks.changed', projectId });
  });
}

/** It is stored only if the token works. */
export async function setForge(
  ctx: Context,
  projectId: string,
  { token, ...given }: BodyOf<'setForge'>,
): Promise<Forge> {
  const forge = locate((await getProjectRow(ctx, projectId)).source, given);
  await connectForge({ ...forge, token }).verify();
  await store(ctx, projectId, { forge, sealedForgeToken: ctx.secrets.seal(token) });
  return forge;
}

export function removeForge(ctx: Context, projectId: string): Promise<void> {
  return store(ctx, projectId, { forge: Prisma.DbNull, sealedForgeToken: null });
}
