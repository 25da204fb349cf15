import type { IncomingHttpHeaders } from 'node:http';
import { makeSignature } from 'better-auth/crypto';
import { parse } from 'cookie';
import { isSameSecret } from '../platform/secrets.ts';
import type { Auth } from './auth.ts';

/**
 * The token in a browser's cookie, if this installation signed it. Whether it still stands is for
 * `findStanding` to say, in its one statement: better-auth's `getSession` would add two to every request.
 */
export async function readSignInToken(
  auth: Auth,
  { cookie = '' }: IncomingHttpHeaders,
): Promise<string | null> {
  const { authCookies, secret } = await auth.$context;
  // Of two with one name this takes the first, as signing out does.
  const signed = parse(cookie)[authCookies.sessionToken.name];
  if (!signed) return null;
  const [token = ''] = signed.split('.');
  return isSameSecret(signed, `${token}.${await makeSignature(token, secret)}`) ? token : null;
}
