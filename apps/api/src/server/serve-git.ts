import { randomUUID } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { id } from '@rumo/contract';
import { advertiseForPush, advertiseRefs, clonePath, receiveObjects, uploadPack } from '@rumo/git';
import express, { type NextFunction, type Request, type Response, Router } from 'express';
import { requireRole } from '../accounts/access.ts';
import { authenticate, type Credentials } from '../accounts/authenticate.ts';
import { admitEngine } from '../engines/admit-engine.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { toProblem } from '../platform/http/to-problem.ts';
import { validate } from '../platform/http/validate.ts';

/** A request lists the commits that the client wants and has, in about 50 bytes each. */
const readBody = express.raw({ type: 'application/x-git-upload-pack-request', limit: '10mb' });

/** git sends a password, where the API's other callers send a bearer token. The user's name is ignored. */
function asBearer(authorization = ''): string {
  const [, basic] = /^basic +(\S+)/i.exec(authorization) ?? [];
  if (!basic) return authorization;
  const pair = Buffer.from(basic, 'base64').toString();
  return `Bearer ${pair.slice(pair.indexOf(':') + 1)}`;
}

function protocolOf(request: Request): string {
  return request.get('Git-Protocol') ?? '';
}

function readOnly(): never {
  throw new RumoError(
    'forbidden',
    'Rumo serves this repository only to be fetched. Push to its source instead.',
  );
}

/** The project's clone that a request may fetch from and, if it may also push, a namespace that is its alone. */
interface GitGrant {
  projectId: string;
  namespace?: string;
}

/** git's smart HTTP. The protocol is git's, so it is no part of the contract. It takes only a token, never a cookie. */
function serveGit(
  ctx: Context,
  admit: (request: Request, response: Response) => Promise<GitGrant>,
): Router {
  const parseBody = promisify(readBody);

  async function answer(
    request: Request,
    response: Response,
  ): Promise<[type: string, content: AsyncIterable<unknown>]> {
    const { projectId, namespace } = await admit(request, response);
    const clone = clonePath(ctx.dataDir, projectId);
    const step = `${request.method} ${request.path}`;
    const { service } = request.query;
    if (step === 'GET /info/refs' && service === 'git-upload-pack')
      return ['upload-pack-advertisement', advertiseRefs(clone, protocolOf(request))];
    if (step === 'POST /git-upload-pack') {
      await parseBody(request, response);
      const body: unknown = request.body;
      if (!Buffer.isBuffer(body))
        throw new RumoError('invalid_request', 'Use git to fetch from this address.');
      return ['upload-pack-result', uploadPack(clone, protocolOf(request), body)];
    }
    if (namespace && step === 'GET /info/refs' && service === 'git-receive-pack')
      return ['receive-pack-advertisement', advertiseForPush(clone, namespace)];
    if (namespace && step === 'POST /git-receive-pack')
      return ['receive-pack-result', receiveObjects(clone, namespace, request)];
    return readOnly();
  }

  return Router({ mergeParams: true })
    .use(async (request, response) => {
      const [type, content] = await answer(request, response);
      response.setHeader('Content-Type', `application/x-git-${type}`);
      await pipeline(content, response).catch((error: unknown) =>
        ctx.log.info({ reason: String(error) }, 'A fetch or a push broke off'),
      );
    })
    .use((error: unknown, _request: Request, response: Response, _next: NextFunction) => {
      const { status, detail, retryAfterSeconds } = toProblem(error, ctx.log);
      if (retryAfterSeconds) response.setHeader('Retry-After', retryAfterSeconds);
      if (status === 401) response.setHeader('WWW-Authenticate', 'Basic realm="Rumo"');
      // git shows the person an answer only if it is plain text.
      const text =
        status === 401
          ? 'Give a Rumo API token as the password. You can make one in Settings, under Account.'
          : detail;
      response.status(status).type('text/plain').send(`${text}\n`);
    });
}

/** Lets a project's members fetch from Rumo's clone. */
export function serveGitToMembers(ctx: Context, credentials: Credentials): Router {
  return serveGit(ctx, async (request, response) => {
    const scope = { projectId: validate(id, request.params.projectId, 'path', 'not_found') };
    const authorization = asBearer(request.get('Authorization'));
    const identity = await authenticate(ctx, credentials, { authorization }, scope);
    response.locals.userId = identity.caller.id;
    await credentials.rateLimit.spend(identity.credentialId);
    requireRole(identity, scope, 'viewer');
    return scope;
  });
}

/** Lets an engine fetch from the project of its lease, and push objects to it. A push moves no ref. */
export function serveGitToEngines(ctx: Context, credentials: Credentials): Router {
  return serveGit(ctx, async (request) => {
    const { projectId } = await admitEngine(ctx, credentials, request);
    return { projectId, namespace: randomUUID() };
  });
}
