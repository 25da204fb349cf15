import type { IncomingHttpHeaders } from 'node:http';
import type { BodyOf, User } from '@rumo/contract';
import { isAPIError } from 'better-auth/api';
import type { Response } from 'express';
import type { Context } from '../platform/context.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import type { Auth } from './auth.ts';
import { toUser } from './to-user.ts';

export function cookieHeaders({ cookie = '' }: IncomingHttpHeaders): Headers {
  return new Headers({ cookie });
}

/** Hands better-auth's cookies to the browser, or its refusal to the caller in Rumo's words. */
async function relay(
  response: Response,
  answer: Promise<{ headers: Headers }>,
  refusal?: RumoError,
): Promise<void> {
  try {
    response.append('Set-Cookie', (await answer).headers.getSetCookie());
  } catch (error) {
    throw refusal && isAPIError(error) && error.statusCode < 500 ? refusal : error;
  }
}

export async function signIn(
  ctx: Context,
  auth: Auth,
  response: Response,
  body: BodyOf<'signIn'>,
): Promise<User> {
  const refusal = new RumoError(
    'wrong_credentials',
    'That email and password do not match an active account. Try again, or ask an admin to reset the password.',
  );
  const user = await ctx.db.user.findUnique({ where: { email: body.email } });
  if (user?.disabled) throw refusal;
  // Asked about an unknown address too, so that the time taken does not tell which ones exist.
  await relay(response, auth.api.signInEmail({ body, returnHeaders: true }), refusal);
  if (!user) throw refusal;
  return toUser(user);
}

export function signOut(auth: Auth, response: Response): Promise<void> {
  return relay(
    response,
    auth.api.signOut({ headers: cookieHeaders(response.req.headers), returnHeaders: true }),
  );
}

export function changePassword(
  auth: Auth,
  response: Response,
  body: BodyOf<'changePassword'>,
): Promise<void> {
  const changed = auth.api.changePassword({
    body: { ...body, revokeOtherSessions: true },
    headers: cookieHeaders(response.req.headers),
    returnHeaders: true,
  });
  const message = 'must be the password of the account that this browser is signed in to';
  return relay(response, changed, invalidFields([{ field: 'currentPassword', message }]));
}
