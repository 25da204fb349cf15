import { eraseTask, removeWorkFolder, workFolderOf } from '@rumo/git';
import { eraseAttachmentsOf } from '../attachments/erase.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { forgetAnswersAbout } from '../platform/http/idempotency.ts';
import { eraseLogs } from '../tasks/erase-logs.ts';
import { lockForStatusChange } from './lock-for-change.ts';

/** Erases the content. The emptied row keeps the hashtag reserved and the usage counted. */
export async function deleteSession(outer: Context, key: SessionKey): Promise<void> {
  const { projectId, sessionId } = key;
  const tasks = await outer.transaction(async (ctx) => {
    const { status } = await lockForStatusChange(ctx, key);
    if (status === 'active') {
      throw new RumoError(
        'session_active',
        'Only a closed session can be deleted. Close it first.',
      );
    }

    await ctx.db.session.update({
      where: { id: sessionId },
      data: { deletedAt: new Date(), name: null, firstMessage: null, ref: null },
    });
    await eraseLogs(ctx, key);
    await eraseAttachmentsOf(ctx, sessionId);
    await ctx.db.sessionEvent.deleteMany({ where: { sessionId } });
    await ctx.db.searchEntry.deleteMany({ where: { sessionId } });
    await ctx.db.approval.deleteMany({ where: { sessionId } });
    await ctx.db.sessionMark.deleteMany({ where: { sessionId } });
    const erased = await ctx.db.task.findMany({ where: { sessionId } });
    await ctx.db.task.deleteMany({ where: { sessionId } });
    await forgetAnswersAbout(ctx, [sessionId]);
    ctx.announce({ type: 'session.changed', ...key });
    return erased;
  });
  // A coding agent keeps its own copy of the conversation there, and the engine one of each attachment.
  await removeWorkFolder(
    workFolderOf(outer.dataDir, { projectId, id: sessionId, purpose: 'reading' }),
  );
  for (const { id: taskId } of tasks) await eraseTask(outer.dataDir, { projectId, taskId });
}
