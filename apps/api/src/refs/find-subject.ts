import { type Session, type Subject, toStorable, workingRef } from '@rumo/contract';
import { ForgeError } from '@rumo/forge';
import { GitError } from '@rumo/git';
import { findLastEvent } from '../events/find-last-event.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { resolveRef } from './resolve-ref.ts';

async function findLastSubject(ctx: Context, session: Session): Promise<Subject | undefined> {
  const last = await findLastEvent(ctx, session.id, [
    'message.sent',
    'ideation.started',
    'questions.answered',
    'turn.retried',
    'history.copied',
    'promotion.copied',
  ]);
  const subject = last?.payload.subject;
  return subject?.ref === session.ref ? subject : undefined;
}

/**
 * What a question is about: the ref that it names, or else the one that its session holds. A held ref that
 * cannot be read afresh is read as it last was, so that a deleted branch does not end a conversation.
 */
export async function findSubject(
  ctx: Context,
  session: Session,
  { caller, ref: named }: { caller: Caller; ref?: string | null },
): Promise<Subject | undefined> {
  const ref = named === undefined ? session.ref : named;
  if (ref === null) return undefined;
  const findHeld = async (): Promise<Subject | undefined> =>
    named === undefined ? findLastSubject(ctx, session) : undefined;

  if (ref === workingRef && !caller.admin) {
    const held = await findHeld();
    if (held) return held;
    throw new RumoError('forbidden', 'Only an admin can ask about the uncommitted work.');
  }
  try {
    return await resolveRef(ctx, await getProjectRow(ctx, session.projectId), ref);
  } catch (error) {
    const isExplained =
      error instanceof RumoError || error instanceof GitError || error instanceof ForgeError;
    const held = isExplained && (await findHeld());
    if (held) return { ...held, refreshError: toStorable(error.message) };
    throw error;
  }
}
