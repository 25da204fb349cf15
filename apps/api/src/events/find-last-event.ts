import type { EventType, SessionEvent } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { eventJson } from './event-json.ts';

/** The latest event of a session's conversation that has one of these types. */
export async function findLastEvent<Type extends EventType>(
  ctx: Context,
  sessionId: string,
  types: Type[],
): Promise<SessionEvent<Type> | undefined> {
  const [row] = await ctx.db.$queryRaw<{ event: SessionEvent<Type> }[]>`
    SELECT ${eventJson} AS event FROM session_events AS event
    WHERE session_id = ${sessionId}::uuid AND task_id IS NULL AND type = ANY(${types})
    ORDER BY seq DESC LIMIT 1`;
  return row?.event;
}
