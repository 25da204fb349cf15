import { pipeline } from 'node:stream/promises';
import { id } from '@rumo/contract';
import { advertiseRefs, clonePath, uploadPack } from '@rumo/git';
import express, { type NextFunction, type Request, type Response, Router } from 'express';
import { requireRole } from '../accounts/access.ts';
import { authenticate, type Credentials } from '../accounts/authenticate.ts';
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

/**
 * Lets a project's members fetch from Rumo's clone, by git's smart HTTP. The protocol is git's, so it is no part
 * of the contract. It takes only a token, never a cookie.
 */
export function serveGit(ctx: Context, credentials: Credentials): Router {
  const projectOf = ({ params }: Request): string =>
    validate(id, params.projectId, 'path', 'not_found');
  const cloneOf = (request: Request): string => clonePath(ctx.dataDir, projectOf(request));

  async function send(
    response: Response,
    kind: string,
    content: AsyncIterable<unknown>,
  ): Promise<void> {
    response.setHeader('Content-Type', `application/x-git-upload-pack-${kind}`);
    await pipeline(content, response).catch((error: unknown) =>
      ctx.log.info({ reason: String(error) }, 'A fetch broke off'),
    );
  }

  return Router({ mergeParams: true })
    .use(async (request, response, next) => {
      const scope = { projectId: projectOf(request) };
      const authorization = asBearer(request.get('Authorization'));
      const identity = await authenticate(ctx, credentials, { authorization }, scope);
      response.locals.userId = identity.caller.id;
      await credentials.rateLimit.spend(identity.credentialId);
      requireRole(identity, scope, 'viewer');
      next();
    })
    .get('/info/refs', (request, response) => {
      if (request.query.service !== 'git-upload-pack') readOnly();
      return send(response, 'advertisement', advertiseRefs(cloneOf(request), protocolOf(request)));
    })
    .post('/git-upload-pack', readBody, (request, response) => {
      const body: unknown = request.body;
      if (!Buffer.isBuffer(body))
        throw new RumoError('invalid_request', 'Use git to fetch from this address.');
      return send(response, 'result', uploadPack(cloneOf(request), protocolOf(request), body));
    })
    .use(readOnly)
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
