import type { Attachment } from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { attach } from './attach.ts';
import { listNamed } from './list-named.ts';

/** The attachments of an idea's conversation, for its tasks in the session `to`. */
export async function passOnAttachments(
  ctx: Context,
  fromSessionId: string,
  to: SessionKey,
): Promise<Attachment[] | undefined> {
  const sent = await listNamed(ctx, { sessionId: fromSessionId, taskId: null });
  return attach(
    ctx,
    to,
    sent.map(({ id }) => id),
  );
}
