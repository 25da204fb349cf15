import type { Author } from '@rumo/git';
import type { Context } from '../platform/context.ts';

/** The models that have worked on these tasks, in the order in which they began. */
export async function findModels(ctx: Context, taskIds: string[]): Promise<string[]> {
  const rows = await ctx.db.$queryRaw<{ model: string }[]>`
    SELECT payload->>'model' AS model FROM session_events
    WHERE task_id = ANY(${taskIds}::uuid[]) AND type = 'turn.started' AND actor_id = 'dev'
    GROUP BY model ORDER BY min(created_at)`;
  return rows.map(({ model }) => model);
}

/** Who asked for a task or, if Rumo made it, who first took it up. The built-in admin is nobody's name. */
export async function findAuthor(ctx: Context, taskId: string): Promise<Author | null> {
  const [author = null] = await ctx.db.$queryRaw<Author[]>`
    SELECT name, email FROM users WHERE id = (
      SELECT actor_id::uuid FROM session_events
      WHERE task_id = ${taskId}::uuid AND actor_kind = 'user' ORDER BY seq LIMIT 1
    )`;
  return author;
}
