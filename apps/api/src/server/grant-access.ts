import { type Access, pathParameters, type ProjectRole } from '@rumo/contract';
import type { Request } from 'express';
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
  credentialId?: string;
  role?: ProjectRole;
}

/** Checks the credential, then the ids in the path, then the caller's right to what they name. */
export async function grantAccess(
  ctx: Context,
  credentials: Credentials,
  access: Access,
  request: Request,
): Promise<Grant> {
  const parsed = anyParams.safeParse(request.params).data;
  const readParams = (): Grant['params'] =>
    parsed ?? validate(anyParams, request.params, 'path', 'not_found');
  if (access === 'engine') authenticateEngine(credentials, request.headers);
  if (access === 'engine' || access === 'public') return { params: readParams() };

  const scope = { projectId: parsed?.projectId, sessionId: parsed?.sessionId };
  const identity = await authenticate(ctx, credentials, request.headers, scope);
  const { caller, credentialId } = identity;
  const grant = { params: readParams(), caller, credentialId };
  if (access === 'admin') requireAdmin(caller);
  if (access === 'owner' && grant.params.userId !== caller.id)
    requireAdmin(caller, "manage another person's account");
  if (access === 'admin' || access === 'owner' || access === 'account') return grant;
  return { ...grant, role: requireRole(identity, scope, access) };
}
