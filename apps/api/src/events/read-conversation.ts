import type { EventType, SessionEvent } from '@rumo/contract';
import { eventJson } from './event-json.ts';
import type { Context } from '../platform/context.ts';

/** These are most of a log's bytes, and nothing that anyone said. */
const workings: EventType[] = [
  'tool.called',
  'tool.returned',
  'agent.reasoned',
  'turn.briefed',
  'turn.references_attached',
];

/** A session's own conversation, without its tasks'. Tool results are left out: they can be fetched again. */
export async function readConversation(ctx: Context, sessionId: string): Promise<SessionEvent[]> {
  const found = await ctx.db.$queryRaw<{ event: SessionEvent }[]>`
    SELECT ${eventJson} AS event FROM session_events AS event
    WHERE session_id = ${sessionId}::uuid AND task_id IS NULL AND type <> ALL(${workings})
    ORDER BY seq`;
  return found.map(({ event }) => event);
}
