import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { forgetAnswersAbout } from '../platform/http/idempotency.ts';
import { lockForStatusChange, type SessionKey } from './lock-for-change.ts';

/** Erases the content. The emptied row keeps the hashtag reserved and the usage counted. */
export function deleteSession(outer: Context, key: SessionKey): Promise<void> {
  const { sessionId } = key;
  return outer.transaction(async (ctx) => {
    const { status } = await lockForStatusChange(ctx, key);
    if (status === 'active') {
      throw new RumoError(
        'session_active',
        'Only a closed session can be deleted. Close it first.',
      );
    }

    await ctx.db.session.update({
      where: { id: sessionId },
      data: { deletedAt: new Date(), name: null, firstMessage: null },
    });
    await ctx.db.sessionEvent.deleteMany({ where: { sessionId } });
    await forgetAnswersAbout(ctx, [sessionId]);
    ctx.announce({ type: 'session.changed', ...key });
  });
}
