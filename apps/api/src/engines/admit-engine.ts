import type { IncomingMessage } from 'node:http';
import { fencingTokenHeader, id } from '@rumo/contract';
import { authenticateEngine, type Credentials } from '../accounts/authenticate.ts';
import type { Context } from '../platform/context.ts';
import { validate } from '../platform/http/validate.ts';
import { getLeasedProjectId } from './leased-project.ts';

/** The checks that the contract declares for a fenced endpoint, for a request that is outside it. */
export async function admitEngine(
  ctx: Context,
  credentials: Credentials,
  { headers }: IncomingMessage,
): Promise<{ projectId: string; fencingToken: string }> {
  authenticateEngine(credentials, headers);
  const fencingToken = validate(id, headers[fencingTokenHeader.toLowerCase()], fencingTokenHeader);
  return { fencingToken, projectId: await getLeasedProjectId(ctx, fencingToken) };
}
