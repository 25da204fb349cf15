import { type Access, pathParameters, type ProjectRole } from '@rumo/contract';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { requireAdmin, requireRole } from '../accounts/access.ts';
import { authenticate, authenticateEngine, type Credentials } from '../accounts/authenticate.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { validate } from '../platform/http/validate.ts';

const anyParams = z.object(pathParameters).partial();

interface Grant {
  params: z.output<typeof anyParams>;
  caller?: Caller;
  role?: ProjectRole;
}

/** Checks the credential, then the ids in the path, then the caller's right to what they name. */
export async function grantAccess(
  ctx: Context,
  credentials: Credentials,
  access: Access,
  request: Request,
  response: Response,
): Promise<Grant> {
  const parsed = anyParams.safeParse(request.params).data;
  const readParams = (): Grant['params'] =>
    parsed ?? validate(anyParams, request.params, 'path', 'not_found');
  if (access === 'engine') authenticateEngine(credentials, request.headers);
  if (access === 'engine' || access === 'public') return { params: readParams() };

  const scope = { projectId: parsed?.projectId, sessionId: parsed?.sessionId };
  const identity = await authenticate(ctx, credentials, request.headers, scope);
  const { caller, credentialId } = identity;
  response.locals.userId = caller.id;
  await credentials.rateLimit.spend(credentialId);

  const params = readParams();
  if (access === 'admin') requireAdmin(caller);
  if (access === 'owner' && params.userId !== caller.id)
    requireAdmin(caller, "manage another person's account");
  if (access === 'admin' || access === 'owner' || access === 'account') return { params, caller };
  return { params, caller, role: requireRole(identity, scope, access) };
}
