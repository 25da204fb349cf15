import type { Context } from '../context.ts';

// Locks last until the transaction ends. Take them in the order of this file, or risk a deadlock.

/** For rules that span a whole table, such as "one admin remains". The embedded database runs one transaction at a time anyway. */
export async function lockInstallation(ctx: Context): Promise<void> {
  await ctx.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('rumo'))`;
}

/** For deciding which session executes, and who maintains. It does not hold up new sessions. */
export async function lockProject(ctx: Context, projectId: string): Promise<void> {
  await ctx.db.$executeRaw`SELECT FROM projects WHERE id = ${projectId}::uuid FOR NO KEY UPDATE`;
}

/** For reading a session, or its runs, and then writing on the strength of it. */
export async function lockSession(ctx: Context, sessionId: string): Promise<void> {
  await ctx.db.$executeRaw`SELECT FROM sessions WHERE id = ${sessionId}::uuid FOR NO KEY UPDATE`;
}

/** Both in one statement. The subquery runs first, so the project is locked first. */
export async function lockProjectAndSession(
  ctx: Context,
  { projectId, sessionId }: { projectId: string; sessionId: string },
): Promise<void> {
  await ctx.db.$executeRaw`
    SELECT FROM sessions
    WHERE id = ${sessionId}::uuid AND project_id = (SELECT id FROM projects WHERE id = ${projectId}::uuid FOR NO KEY UPDATE)
    FOR NO KEY UPDATE`;
}

export async function lockAllSessions(ctx: Context, projectId: string): Promise<void> {
  await ctx.db
    .$executeRaw`SELECT FROM sessions WHERE project_id = ${projectId}::uuid FOR NO KEY UPDATE`;
}
