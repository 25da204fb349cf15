import type { ProjectRole, User } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { toUser } from './to-user.ts';

/** What a request's path names. */
export interface Scope {
  projectId?: string;
  sessionId?: string;
}

/** The account is named by an API token, or by a browser's sign-in. */
interface Question extends Scope {
  tokenDigest?: string;
  /** From a cookie. */
  signInToken?: string;
  /** From a preview's pass. */
  signInId?: string;
}

/** An account, and where it stands with a scope. */
export interface Standing {
  user: User | null;
  signInId: string | null;
  asMember: ProjectRole | null;
  hasProject: boolean;
  hasSession: boolean;
}

export const noStanding: Standing = {
  user: null,
  signInId: null,
  asMember: null,
  hasProject: false,
  hasSession: false,
};

type Row = Omit<Standing, 'user'> & (Parameters<typeof toUser>[0] | { id: null });

/** Read afresh for every request and never kept, so removing a member or a token takes effect at once. */
export async function findStanding(ctx: Context, question: Question): Promise<Standing> {
  const { tokenDigest = null, signInToken = null, projectId = null, sessionId = null } = question;
  const [row] = await ctx.query<Row>(Prisma.sql`
    SELECT users.id::text, name, email, admin, disabled, users.created_at AS "createdAt", sign_in.id::text AS "signInId",
      (SELECT role::text FROM members WHERE project_id = ${projectId}::uuid AND user_id = users.id) AS "asMember",
      EXISTS (SELECT FROM projects WHERE id = ${projectId}::uuid) AS "hasProject",
      EXISTS (
        SELECT FROM sessions WHERE id = ${sessionId}::uuid AND project_id = ${projectId}::uuid AND deleted_at IS NULL
      ) AS "hasSession"
    FROM (SELECT) AS always_one_row
    LEFT JOIN auth_sessions AS sign_in ON expires_at > now()
      AND (sign_in.token = ${signInToken} OR sign_in.id = ${question.signInId ?? null}::uuid)
    LEFT JOIN users ON NOT disabled
      AND users.id = coalesce(sign_in.user_id, (SELECT user_id FROM api_tokens WHERE digest = ${tokenDigest}))`);
  if (!row) return noStanding;
  const { signInId, asMember, hasProject, hasSession } = row;
  return { user: row.id === null ? null : toUser(row), signInId, asMember, hasProject, hasSession };
}
