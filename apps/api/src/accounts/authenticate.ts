import type { IncomingHttpHeaders } from 'node:http';
import { builtInAdmin, type Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import type { Pace, RateLimit } from '../platform/http/rate-limit.ts';
import { digestOf, isSameSecret } from '../platform/secrets.ts';
import type { Auth } from './auth.ts';
import { findStanding, noStanding, type Scope, type Standing } from './find-standing.ts';
import { readSignInToken } from './sign-in-token.ts';

export interface Credentials {
  auth: Auth;
  adminTokens: string[];
  engineToken: string;
  /** Of requests, by `Identity.credentialId`. */
  rateLimit: RateLimit;
  /** Stands in for that limit when none has been set. */
  pace?: Pace;
}

export interface Identity {
  caller: Caller;
  /** Tells one token or sign-in from another, and is no secret. */
  credentialId: string;
  standing: Standing;
}

function bearerToken({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^bearer +(\S+)/i.exec(authorization ?? '')?.[1];
}

async function identifyByToken(
  ctx: Context,
  { adminTokens }: Credentials,
  token: string,
  scope: Scope,
): Promise<Identity | null> {
  const tokenDigest = digestOf(token);
  if (adminTokens.some((each) => isSameSecret(token, each))) {
    // So commands and metrics reach a server whose database is down.
    const standing = scope.projectId ? await findStanding(ctx, scope) : noStanding;
    return { caller: builtInAdmin, credentialId: tokenDigest, standing };
  }
  const standing = await findStanding(ctx, { ...scope, tokenDigest });
  return standing.user && { caller: standing.user, credentialId: tokenDigest, standing };
}

async function identifyByCookie(
  ctx: Context,
  { auth }: Credentials,
  headers: IncomingHttpHeaders,
  scope: Scope,
): Promise<Identity | null> {
  const signInToken = await readSignInToken(auth, headers);
  if (!signInToken) return null;
  const standing = await findStanding(ctx, { ...scope, signInToken });
  const { user, signInId } = standing;
  return user && signInId ? { caller: user, credentialId: signInId, standing } : null;
}

export async function authenticate(
  ctx: Context,
  credentials: Credentials,
  headers: IncomingHttpHeaders,
  scope: Scope = {},
): Promise<Identity> {
  const token = bearerToken(headers);
  // Before the check, so that access is not older than the wait.
  if (credentials.pace) await credentials.pace(token ?? headers.cookie ?? '');
  const identity = await (token
    ? identifyByToken(ctx, credentials, token, scope)
    : identifyByCookie(ctx, credentials, headers, scope));
  if (identity) return identity;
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
