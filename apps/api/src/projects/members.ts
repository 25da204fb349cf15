import type { Member, Page, PageQuery, ProjectRole } from '@rumo/contract';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { UserRow } from '../platform/database/client.ts';
import { lockProject } from '../platform/database/locks.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';

interface MemberChange {
  caller: Caller;
  projectId: string;
  userId: string;
}

function toMember({ user, role }: { user: UserRow; role: ProjectRole }): Member {
  return { userId: user.id, name: user.name, email: user.email, role, disabled: user.disabled };
}

export function listMembers(
  ctx: Context,
  { projectId, ...query }: PageQuery & { projectId: string },
): Promise<Page<Member>> {
  return readPage(
    query,
    (page) =>
      ctx.db.member.findMany({
        ...page,
        where: { ...page.where, projectId },
        include: { user: true },
      }),
    (row) => toMember(row),
  );
}

function changeMember<Result>(
  outer: Context,
  { caller, projectId, userId }: MemberChange,
  change: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  return outer.transaction(async (ctx) => {
    await lockProject(ctx, projectId);
    const result = await change(ctx);
    // An admin can always get back in. Anyone else must leave a maintainer who can sign in.
    const maintainers = { projectId, role: 'maintainer', user: { disabled: false } } as const;
    if (!caller.admin && (await ctx.db.member.count({ where: maintainers })) === 0) {
      throw new RumoError(
        'last_maintainer',
        'This is the only maintainer who can sign in. Make someone else a maintainer first.',
      );
    }
    ctx.announce({ type: 'access.changed', userId });
    ctx.announce({ type: 'project.changed', projectId });
    return result;
  });
}

export function setMember(
  outer: Context,
  options: MemberChange & { role: ProjectRole },
): Promise<Member> {
  const { projectId, userId, role } = options;
  return changeMember(outer, options, async (ctx) => {
    const user = await ctx.db.user.findUnique({ where: { id: userId } });
    if (!user) throw notFound('account');
    await ctx.db.member.upsert({
      where: { projectId_userId: { projectId, userId } },
      create: { projectId, userId, role },
      update: { role },
    });
    return toMember({ user, role });
  });
}

export function removeMember(outer: Context, options: MemberChange): Promise<void> {
  const { projectId, userId } = options;
  return changeMember(outer, options, async (ctx) => {
    const { count } = await ctx.db.member.deleteMany({ where: { projectId, userId } });
    if (count === 0) throw notFound('member');
  });
}
