import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import {
  type Endpoint,
  type EndpointName,
  endpoints,
  fencingTokenHeader,
  id,
  idempotencyKeyHeader,
  limits,
  pastedText,
  successStatus,
} from '@rumo/contract';
import express, { type Request, type RequestHandler, type Response, Router } from 'express';
import type { Credentials } from '../accounts/authenticate.ts';
import type { Context } from '../platform/context.ts';
import { findAnswer, writeOnce } from '../platform/http/idempotency.ts';
import { JsonText } from '../platform/http/json-text.ts';
import { readUpload } from '../platform/http/read-upload.ts';
import type { Download, Routes } from '../platform/http/routes.ts';
import { saveAs } from '../platform/http/save-as.ts';
import { storageFull, unsupportedMediaType } from '../platform/http/to-problem.ts';
import { validate } from '../platform/http/validate.ts';
import { grantAccess } from './grant-access.ts';

const parseJson = promisify(express.json({ limit: limits.bodyBytes }));
const idempotencyKey = pastedText(255).optional();
const fencingToken = id.optional();

/** Any other type is refused even with no body: it is what a form on another site would send. */
async function readBody(request: Request, response: Response): Promise<unknown> {
  const type = request.get('Content-Type');
  const isEmpty = !Number(request.get('Content-Length')) && !request.get('Transfer-Encoding');
  if (type === undefined ? !isEmpty : !/^application\/json\s*(;|$)/i.test(type))
    throw unsupportedMediaType();
  await parseJson(request, response);
  return request.body ?? {};
}

function whenGone(response: Response): AbortSignal {
  const gone = new AbortController();
  if (response.closed) gone.abort();
  response.once('close', () => gone.abort());
  return gone.signal;
}

async function sendFile(
  ctx: Context,
  response: Response,
  { name, type, content }: Download,
): Promise<void> {
  response.type(type);
  if (name) response.set('Content-Disposition', saveAs(name));
  await pipeline(content, response).catch((error: unknown) =>
    ctx.log.warn({ err: error }, 'A download broke off'),
  );
}

function sendJson(response: Response, status: number, answer: unknown): void {
  response.statusCode = status;
  if (answer === undefined) return void response.end();
  response
    .setHeader('Content-Type', 'application/json; charset=utf-8')
    .end(answer instanceof JsonText ? answer.text : JSON.stringify(answer));
}

function handle(
  ctx: Context,
  credentials: Credentials,
  name: EndpointName,
  route: (call: object) => unknown,
): RequestHandler {
  const endpoint: Endpoint = endpoints[name];
  return async (request, response) => {
    response.locals.endpoint = name;
    // The body is read while the database answers. What is wrong with it is told only to those with access.
    const granting = grantAccess(ctx, credentials, endpoint.access, request, response);
    const reading = endpoint.body && readBody(request, response);
    reading?.catch(() => {});
    const grant = await granting;
    const query = endpoint.query && validate(endpoint.query, request.query, 'query');
    const body = endpoint.body && validate(endpoint.body, await reading, 'body');
    const key =
      endpoint.idempotent &&
      validate(idempotencyKey, request.get(idempotencyKeyHeader), idempotencyKeyHeader);
    const callerId = grant.caller?.id ?? endpoint.access;
    const keyed = key && { callerId, key, request: [endpoint.path, grant.params, body] };
    // Asking first spares a repeated request whatever its route does before it writes, such as a clone.
    const earlier = keyed ? await findAnswer(ctx, keyed) : undefined;
    // What room is left is kept for reading, deleting, and the turns that are under way.
    if (!earlier && endpoint.creates && !endpoint.fenced && !ctx.hasRoom()) throw storageFull();

    const answer =
      earlier ??
      (await route({
        ...grant,
        ctx,
        query,
        body,
        file: endpoint.uploads && (await readUpload(request, response, endpoint.uploads)),
        response,
        fencingToken:
          endpoint.fenced &&
          validate(fencingToken, request.get(fencingTokenHeader), fencingTokenHeader),
        signal: () => whenGone(response),
        once: (write: (ctx: Context) => Promise<object>) =>
          keyed ? writeOnce(ctx, keyed, write) : write(ctx),
      }));
    if (endpoint.downloads) await sendFile(ctx, response, answer as Download);
    else sendJson(response, successStatus(endpoint), answer);
  };
}

/** Puts every endpoint of the contract behind the checks that it declares. */
export function mountRoutes(ctx: Context, credentials: Credentials, routes: Routes): Router {
  const router = Router();
  // Express tries routes in order, and a session's are asked for most.
  const rank = (name: EndpointName): number => Number(!endpoints[name].path.includes('/sessions'));
  const names = (Object.keys(endpoints) as EndpointName[]).toSorted((a, b) => rank(a) - rank(b));
  for (const name of names) {
    const endpoint: Endpoint = endpoints[name];
    const method = endpoint.method.toLowerCase() as Lowercase<Endpoint['method']>;
    // `handle` builds each route's `Call` from the same declaration that its type comes from.
    const route = routes[name] as (call: object) => unknown;
    router[method](endpoint.path, handle(ctx, credentials, name, route));
  }
  return router;
}
