import type { BodyOf, User } from '@rumo/contract';
import { hashPassword } from 'better-auth/crypto';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { emailTaken } from './email-taken.ts';
import { hasAdmin } from './first-admin.ts';
import { passwordProvider, storePassword } from './store-password.ts';
import { toUser } from './to-user.ts';

export async function updateUser(
  outer: Context,
  { userId, password, unlink, ...fields }: BodyOf<'updateUser'> & { userId: string },
): Promise<User> {
  const hashed = password && (await hashPassword(password));

  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const before = await ctx.db.user.findUnique({ where: { id: userId } });
    if (!before) throw notFound('account');
    const { email } = fields;
    if (email && (await ctx.db.user.count({ where: { email, id: { not: userId } } })) > 0)
      throw emailTaken();

    const user = await ctx.db.user.update({ where: { id: userId }, data: fields });
    if (before.admin && !before.disabled && !(await hasAdmin(ctx))) {
      throw new RumoError(
        'last_admin',
        'This is the only admin. Make someone else an admin first.',
      );
    }
    if (hashed) await storePassword(ctx, userId, hashed);
    if (unlink)
      await ctx.db.authAccount.deleteMany({
        where: { userId, providerId: { not: passwordProvider } },
      });
    if (hashed || unlink || user.disabled)
      await ctx.db.authSession.deleteMany({ where: { userId } });

    ctx.announce({ type: 'access.changed', userId });
    ctx.announce({ type: 'people.changed' });
    return toUser(user);
  });
}
