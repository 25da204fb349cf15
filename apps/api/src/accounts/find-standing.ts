import type { ProjectRole, User } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { isoTime } from '../platform/database/iso-time.ts';

/** What a request's path names. */
export interface Scope {
  projectId?: string;
  sessionId?: string;
}

interface Question extends Scope {
  tokenDigest?: string;
  userId?: string;
}

/** An account, and where it stands with a scope. */
export interface Standing {
  user: User | null;
  asMember: ProjectRole | null;
  hasProject: boolean;
  hasSession: boolean;
}

const userJson = Prisma.sql`json_build_object(
  'id', users.id, 'name', users.name, 'email', email, 'admin', admin, 'disabled', disabled,
  'createdAt', ${isoTime(Prisma.sql`users.created_at`)}
)`;

async function findStandings(ctx: Context, questions: Question[]): Promise<Standing[]> {
  return ctx.query<Standing>(Prisma.sql`
    SELECT
      (SELECT ${userJson} FROM users WHERE id = account.id AND NOT disabled) AS user,
      (SELECT role::text FROM members WHERE project_id = "projectId" AND user_id = account.id) AS "asMember",
      (SELECT id FROM projects WHERE id = "projectId") IS NOT NULL AS "hasProject",
      (SELECT project_id = "projectId" AND deleted_at IS NULL FROM sessions WHERE id = "sessionId") IS TRUE AS "hasSession"
    FROM ROWS FROM (
      jsonb_to_recordset(${JSON.stringify(questions)}::jsonb)
      AS ("tokenDigest" text, "userId" uuid, "projectId" uuid, "sessionId" uuid)
    ) WITH ORDINALITY AS question, LATERAL (
      SELECT coalesce("userId", (SELECT user_id FROM api_tokens WHERE digest = "tokenDigest")) OFFSET 0
    ) AS account (id)
    ORDER BY ordinality`);
}

/** Read afresh for every request and never kept, so removing a member or a token takes effect at once. */
export function findStanding(ctx: Context, question: Question): Promise<Standing> {
  return ctx.together(findStandings, question);
}
