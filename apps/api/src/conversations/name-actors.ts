import type { Actor } from '@rumo/contract';
import { builtInAdmin } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';

/** Gives the function that names an event's actor. */
export async function loadActorNames(ctx: Context): Promise<(actor: Actor) => string> {
  const people = await ctx.db.user.findMany({ select: { id: true, name: true } });
  const names = new Map([
    ['consultant', 'Consultant'],
    ['criativo', 'Criativo'],
    ['dev', 'Dev agent'],
    ['reviewer', 'Reviewer'],
    ...[builtInAdmin, ...people].map(({ id, name }) => [id, name] as const),
  ]);
  return ({ id }) => names.get(id) ?? 'Rumo';
}
