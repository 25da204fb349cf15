import { id as idSchema } from '@rumo/contract';
import { Router } from 'express';
import { z } from 'zod';
import type { Credentials } from '../accounts/authenticate.ts';
import type { Context } from '../platform/context.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { validate } from '../platform/http/validate.ts';
import type { PreviewAddresses } from './addresses.ts';
import { identify, isMember, type Visit } from './admit.ts';
import { passCookie } from './cookies.ts';
import { readPass, writePass } from './passes.ts';
import { findPreview, type PreviewRow } from './rows.ts';

// A browser gets in by three redirects. The preview's host sends it to Rumo, which can see its sign-in.
// Rumo sends it back with a short-lived pass in the address, and that is exchanged for a cookie.

const passInAddressMs = 60_000;
const passInCookieMs = 24 * 3600_000;
const arrivalPath = '/.rumo/arrive';

const pathInPreview = z.string().startsWith('/').catch('/');

export function entranceUrl({ id, rumoOrigin }: PreviewRow, path = '/'): string {
  return `${rumoOrigin}/api/previews/${id}/enter?${new URLSearchParams({ path }).toString()}`;
}

/** The page of the web app that asks for a sign-in, or says why the preview is not running. */
function waitingPage({ id, projectId, taskId }: PreviewRow, path: string): string {
  const subject = `/projects/${projectId}/${taskId ? 'tasks' : 'workstreams'}/${id}`;
  return `${subject}/preview?${new URLSearchParams({ path }).toString()}`;
}

/** On Rumo's own host. It is for browsers and answers only with redirects, so it is no part of the contract. */
export function serveEntrance(
  ctx: Context,
  credentials: Credentials,
  addresses: PreviewAddresses,
): Router {
  return Router().get('/previews/:id/enter', async (request, response) => {
    const row = await findPreview(ctx, validate(idSchema, request.params.id, 'path', 'not_found'));
    if (!row) throw notFound('preview');
    const path = pathInPreview.parse(request.query.path);
    const { cookie } = request.headers;
    const visitor = await identify(ctx, credentials, { cookie }, row.projectId);
    if (visitor) await credentials.rateLimit.spend(visitor.credentialId);
    if (!visitor || !isMember(visitor) || row.status !== 'running')
      return response.redirect(waitingPage(row, path));

    const expiresAt = Date.now() + passInAddressMs;
    const pass = writePass(ctx, { previewId: row.id, signInId: visitor.credentialId, expiresAt });
    const url = new URL(arrivalPath, addresses.urlOf(row.id, addresses.rumoOrigin(request)));
    url.search = new URLSearchParams({ pass, path }).toString();
    response.redirect(url.href);
  });
}

/** On the preview's host. If this is a browser that comes from the entrance, gives the headers of its last redirect. */
export function arrive(
  ctx: Context,
  { request, id, origin }: Visit,
): Record<string, string> | null {
  if (!request.url?.startsWith(`${arrivalPath}?`)) return null;
  const query = new URLSearchParams(request.url.slice(arrivalPath.length));
  const signInId = readPass(ctx, id, query.get('pass') ?? '');
  if (!signInId)
    throw new RumoError('forbidden', 'This link has expired. Open the preview from Rumo again.');
  const pass = writePass(ctx, { previewId: id, signInId, expiresAt: Date.now() + passInCookieMs });
  return {
    'Set-Cookie': passCookie(origin, pass),
    Location: new URL(origin + pathInPreview.parse(query.get('path'))).href,
  };
}
