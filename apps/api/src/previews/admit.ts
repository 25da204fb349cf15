import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { roleOf } from '../accounts/access.ts';
import { authenticate, type Credentials, type Identity } from '../accounts/authenticate.ts';
import { findStanding } from '../accounts/find-standing.ts';
import type { Context } from '../platform/context.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { passesIn } from './cookies.ts';
import { readPass } from './passes.ts';

/** A request to a preview's host. */
export interface Visit {
  request: IncomingMessage;
  id: string;
  origin: string;
}

/** Whether a browser is opening a page in a tab. Over plain HTTP to another machine, it says only what it accepts. */
export function opensPage({ method, headers }: IncomingMessage): boolean {
  if (method !== 'GET' || headers.upgrade) return false;
  const destination = headers['sec-fetch-dest'];
  return destination ? destination === 'document' : /text\/html/.test(headers.accept ?? '');
}

/** Previews under one domain are sent each other's requests with cookies. So all that another page may do is link to one. */
export function refuseOtherSites({ request, origin }: Visit): void {
  const { origin: from = origin, 'sec-fetch-site': site = 'none' } = request.headers;
  const isOwn = site === 'same-origin' || (site === 'none' && from === origin);
  if (isOwn || opensPage(request)) return;
  throw new RumoError('foreign_origin', 'A preview takes no requests from other sites.');
}

/** Whoever sent one of Rumo's own credentials, if anyone did. */
export function identify(
  ctx: Context,
  credentials: Credentials,
  headers: IncomingHttpHeaders,
  projectId: string | undefined,
): Promise<Identity | null> {
  return authenticate(ctx, credentials, headers, { projectId }).catch((error: unknown) => {
    if (error instanceof RumoError && error.code === 'unauthenticated') return null;
    throw error;
  });
}

export function isMember({ caller, standing }: Pick<Identity, 'caller' | 'standing'>): boolean {
  return standing.hasProject && roleOf(caller, standing.asMember) !== null;
}

async function identifyByPass(
  ctx: Context,
  { request, id, origin }: Visit,
  projectId: string,
): Promise<Pick<Identity, 'caller' | 'standing'> | null> {
  const signInId = passesIn(origin, request.headers.cookie)
    .map((pass) => readPass(ctx, id, pass))
    .find(Boolean);
  if (!signInId) return null;
  const standing = await findStanding(ctx, { signInId, projectId });
  return standing.user && { caller: standing.user, standing };
}

/**
 * Lets in a member of the project, by their browser's pass or by an API token. It is read afresh each time.
 * An `Authorization` that is not Rumo's belongs to the previewed app.
 */
export async function admit(
  ctx: Context,
  credentials: Credentials,
  visit: Visit,
  projectId: string,
): Promise<{ sentToken: boolean }> {
  const { authorization } = visit.request.headers;
  const byToken = authorization
    ? await identify(ctx, credentials, { authorization }, projectId)
    : null;
  const visitor = byToken ?? (await identifyByPass(ctx, visit, projectId));
  if (!visitor) {
    throw new RumoError(
      'unauthenticated',
      'Open this preview from Rumo, or send an API token as "Authorization: Bearer".',
    );
  }
  if (!isMember(visitor)) throw notFound('preview');
  return { sentToken: byToken !== null };
}
