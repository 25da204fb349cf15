import type { IncomingHttpHeaders } from 'node:http';
import { builtInAdmin, type Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { UserRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import { digestOf, isSameSecret } from '../platform/secrets.ts';
import type { Auth } from './auth.ts';
import { cookieHeaders } from './sign-in.ts';
import { toUser } from './to-user.ts';

export interface Credentials {
  auth: Auth;
  adminTokens: string[];
  engineToken: string;
}

function bearerToken({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^bearer +(\S+)/i.exec(authorization ?? '')?.[1];
}

async function cookieOwner(
  ctx: Context,
  auth: Auth,
  headers: IncomingHttpHeaders,
): Promise<UserRow | null> {
  const signedIn = await auth.api.getSession({ headers: cookieHeaders(headers) });
  return signedIn && ctx.db.user.findUnique({ where: { id: signedIn.user.id } });
}

export async function authenticate(
  ctx: Context,
  { auth, adminTokens }: Credentials,
  headers: IncomingHttpHeaders,
): Promise<Caller> {
  const token = bearerToken(headers);
  if (token && adminTokens.some((adminToken) => isSameSecret(token, adminToken)))
    return builtInAdmin;

  const user = token
    ? await ctx.db.user.findFirst({ where: { apiTokens: { some: { digest: digestOf(token) } } } })
    : await cookieOwner(ctx, auth, headers);
  if (user && !user.disabled) return toUser(user);
  throw new RumoError(
    'unauthenticated',
    'Sign in, or send a valid API token as "Authorization: Bearer".',
  );
}

export function authenticateEngine(
  { engineToken }: Credentials,
  headers: IncomingHttpHeaders,
): void {
  if (!isSameSecret(bearerToken(headers) ?? '', engineToken)) {
    throw new RumoError(
      'unauthenticated',
      'Only an engine may call this. Send RUMO_ENGINE_TOKEN as the bearer token.',
    );
  }
}
