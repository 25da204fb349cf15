import { randomUUID } from 'node:crypto';
import type { BodyOf, User } from '@rumo/contract';
import { hashPassword } from 'better-auth/crypto';
import type { Context } from '../platform/context.ts';
import { emailTaken } from './email-taken.ts';
import { toUser } from './to-user.ts';

export async function createUser(
  outer: Context,
  { password, ...fields }: BodyOf<'createUser'>,
): Promise<User> {
  const id = randomUUID();
  const hashed = await hashPassword(password);

  return outer.transaction(async (ctx) => {
    const [user] = await ctx.db.user.createManyAndReturn({
      data: { id, ...fields },
      skipDuplicates: true,
    });
    if (!user) throw emailTaken();

    await ctx.db.authAccount.create({
      data: { userId: id, accountId: id, providerId: 'credential', password: hashed },
    });
    ctx.announce({ type: 'people.changed' });
    return toUser(user);
  });
}
