import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import type { Credentials } from '../accounts/authenticate.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { checkOrigin } from '../platform/http/check-origin.ts';
import { securityHeaders } from '../platform/http/security-headers.ts';
import { serveWeb } from '../platform/http/serve-web.ts';
import { toProblem } from '../platform/http/to-problem.ts';
import { mountRoutes } from './mount-routes.ts';
import { allRoutes } from './routes.ts';

export function createApp(
  ctx: Context,
  {
    credentials,
    publicUrl,
    webDir,
  }: { credentials: Credentials; publicUrl?: URL; webDir?: string },
): Express {
  const app = express().disable('etag').use(securityHeaders);
  app.use((request, response, next) => {
    checkOrigin(request, publicUrl);
    if (request.path.startsWith('/api/')) response.set('Cache-Control', 'no-store');
    next();
  });

  app.use('/api', mountRoutes(ctx, credentials, allRoutes(credentials.auth)), () => {
    throw new RumoError('not_found', 'There is no such route. /api/openapi.json lists them all.');
  });
  if (webDir) app.use(serveWeb(webDir));

  app.use((error: unknown, _request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) return next(error);
    const problem = toProblem(error, ctx.log);
    response.status(problem.status).type('application/problem+json').json(problem);
  });
  return app;
}
