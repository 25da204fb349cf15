import { randomUUID } from 'node:crypto';
import { limits } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { findTarget, type Subject } from './find-target.ts';
import { endPreview, listLivePreviews, markUsed, type PreviewRow } from './rows.ts';

const waitForEngineSeconds = 60;
const nothingYet: PreviewRow['progress'] = { commit: null, log: '', sharedPort: null };

async function getCommand(ctx: Context, subject: Subject): Promise<string> {
  if (!(await findTarget(ctx, subject))) {
    throw subject.taskId
      ? new RumoError('task_finished', 'This task has ended. Preview its workstream instead.')
      : new RumoError('workstream_closed', 'This workstream is closed, so it has no preview.');
  }
  const { previewCommand } = await getProjectRow(ctx, subject.projectId);
  if (previewCommand !== null) return previewCommand;
  throw new RumoError(
    'no_preview_command',
    "This project has no preview command. A maintainer can set one in the project's settings.",
  );
}

/** A project gives up its own least used preview, and never takes another project's room. */
async function makeRoom(ctx: Context, projectId: string, others: PreviewRow[]): Promise<void> {
  const own = others.filter((each) => each.projectId === projectId);
  const isFull = others.length >= limits.previewsInAll;
  if (!isFull && own.length < limits.previewsPerProject) return;
  const leastUsed = own.at(-1);
  if (leastUsed) return endPreview(ctx, leastUsed, 'replaced');
  throw new RumoError(
    'too_many_previews',
    `This server is running ${limits.previewsInAll} previews, which is its limit. Stop one, or try again later.`,
  );
}

/** One that is running is left as it is, unless the project's command has changed since. */
export async function startPreview(
  outer: Context,
  subject: Subject,
  rumoOrigin: string,
): Promise<void> {
  const { id, projectId, taskId } = subject;
  const command = await getCommand(outer, subject);
  await outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const live = await listLivePreviews(ctx);
    if (live.some((each) => each.id === id && each.command === command)) return markUsed(ctx, id);
    const others = live.filter((each) => each.id !== id);
    await makeRoom(ctx, projectId, others);
    await ctx.db.preview.deleteMany({ where: { id } });
    await ctx.db.$executeRaw`
      INSERT INTO previews (id, project_id, task_id, start_id, command, status, progress, rumo_origin, last_used_at, lease_expires_at)
      VALUES (
        ${id}::uuid, ${projectId}::uuid, ${taskId}::uuid, ${randomUUID()}::uuid, ${command}, 'queued',
        ${JSON.stringify(nothingYet)}::jsonb, ${rumoOrigin}, now(), now() + ${waitForEngineSeconds}::int * interval '1 second'
      )`;
    ctx.announce({ type: 'tasks.changed', projectId });
    ctx.announce({ type: 'preview.claimable' });
  });
}
