import { type BodyOf, limits } from '@rumo/contract';
import { visibleProjects } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { getSession } from './get-session.ts';

/** What has been read stays read, in whichever order a person's tabs report it. */
export async function markSession(
  ctx: Context,
  {
    caller,
    sessionId,
    pinned,
    readSeq,
  }: BodyOf<'markSession'> & { caller: Caller; sessionId: string },
): Promise<void> {
  const { lastSeq } = await getSession(ctx, { id: sessionId, visibleTo: caller });
  const others = {
    userId: caller.id,
    pinned: true,
    session: { id: { not: sessionId }, project: visibleProjects(caller) },
  };
  if (pinned && (await ctx.db.sessionMark.count({ where: others })) >= limits.pinnedSessions) {
    throw new RumoError(
      'too_many_pins',
      `You have ${limits.pinnedSessions} pinned sessions. Unpin one first.`,
    );
  }
  const seenSeq = readSeq === undefined ? null : Math.min(readSeq, lastSeq);
  await ctx.db.$executeRaw`
    INSERT INTO session_marks AS mark (user_id, session_id, pinned, read_seq)
    VALUES (${caller.id}::uuid, ${sessionId}::uuid, ${pinned ?? false}, ${seenSeq})
    ON CONFLICT (user_id, session_id) DO UPDATE
    SET pinned = coalesce(${pinned ?? null}::boolean, mark.pinned), read_seq = greatest(mark.read_seq, excluded.read_seq)`;
  ctx.announce({ type: 'marks.changed', userId: caller.id });
}
