import { randomUUID } from 'node:crypto';
import type { BodyOf, User } from '@rumo/contract';
import { hashPassword } from 'better-auth/crypto';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { emailTaken } from './email-taken.ts';
import { storePassword } from './store-password.ts';
import { toUser } from './to-user.ts';

/** An account with no password is an invitation, which its address takes up through the provider. */
export async function createUser(
  outer: Context,
  { password, ...fields }: BodyOf<'createUser'>,
): Promise<User> {
  const id = randomUUID();
  const hashed = password && (await hashPassword(password));
  if (!hashed && (await outer.db.oidcProvider.count()) === 0)
    throw invalidFields([{ field: 'password', message: 'is required', code: 'required' }]);

  return outer.transaction(async (ctx) => {
    const [user] = await ctx.db.user.createManyAndReturn({
      data: { id, ...fields },
      skipDuplicates: true,
    });
    if (!user) throw emailTaken();

    if (hashed) await storePassword(ctx, id, hashed);
    ctx.announce({ type: 'people.changed' });
    return toUser(user);
  });
}
