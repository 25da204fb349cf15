import { engineGitPath } from '@rumo/contract';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import type { Credentials } from '../accounts/authenticate.ts';
import { serveOidcSignIn } from '../accounts/oidc/serve-sign-in.ts';
import type { Metrics } from '../operations/metrics.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { checkOrigin } from '../platform/http/check-origin.ts';
import { observeRequests } from '../platform/http/observe-requests.ts';
import { apiHeaders } from '../platform/http/security-headers.ts';
import { serveWeb } from '../platform/http/serve-web.ts';
import { toProblem } from '../platform/http/to-problem.ts';
import type { PreviewAddresses } from '../previews/addresses.ts';
import { serveEntrance } from '../previews/entrance.ts';
import { mountRoutes } from './mount-routes.ts';
import { allRoutes } from './routes.ts';
import { serveGitToEngines, serveGitToMembers } from './serve-git.ts';

interface AppOptions {
  credentials: Credentials;
  metrics: Metrics;
  previews: PreviewAddresses;
  publicUrl?: URL;
  webDir?: string;
}

export function createApp(
  ctx: Context,
  { credentials, metrics, previews, publicUrl, webDir }: AppOptions,
): Express {
  const app = express()
    .disable('etag')
    .disable('x-powered-by')
    // Only the limit on sign-ins reads the address that a proxy reports.
    .set('trust proxy', publicUrl ? 'loopback, uniquelocal' : false)
    .use(observeRequests(ctx.log, metrics.observe));
  app.use((request, response, next) => {
    if (/^\/api\//i.test(request.path)) response.setHeaders(apiHeaders);
    checkOrigin(request, publicUrl);
    next();
  });

  app.use(
    '/api',
    mountRoutes(ctx, credentials, allRoutes(credentials.auth, metrics, previews, publicUrl)),
  );
  app.use(serveOidcSignIn(ctx, credentials.auth, publicUrl));
  app.use('/api/projects/:projectId/git', serveGitToMembers(ctx, credentials));
  app.use(engineGitPath, serveGitToEngines(ctx, credentials));
  app.use('/api', serveEntrance(ctx, credentials, previews), () => {
    throw new RumoError('not_found', 'There is no such route. /api/openapi.json lists them all.');
  });
  if (webDir) app.use(serveWeb(webDir));

  app.use((error: unknown, _request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) return next(error);
    const problem = toProblem(error, ctx.log.child({ requestId: response.locals.requestId }));
    if (problem.retryAfterSeconds) response.setHeader('Retry-After', problem.retryAfterSeconds);
    response
      .setHeaders(apiHeaders)
      .status(problem.status)
      .type('application/problem+json')
      .json(problem);
  });
  return app;
}
