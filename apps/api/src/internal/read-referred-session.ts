import { type EventType, type ResponseOf, type SessionEvent, sessionLabel } from '@rumo/contract';
import { loadActorNames } from '../conversations/name-actors.ts';
import { toMarkdown } from '../conversations/to-markdown.ts';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import { getLeasedRun, type Lease } from '../runs/leases.ts';
import { searchableTypes } from '../search/searchable-text.ts';
import { getSession } from '../sessions/get-session.ts';

const latestEvents = 100;
const types: EventType[] = [...searchableTypes, 'execution.delivered'];

/** Only within the run's project: its other members read the reply, and may not see any other. */
export async function readReferredSession(
  ctx: Context,
  lease: Lease,
  tag: string,
): Promise<ResponseOf<'readReferredSession'>> {
  const { projectId } = await getLeasedRun(ctx, lease);
  const session = await getSession(ctx, { tag, projectId });
  const found = await ctx.db.$queryRaw<{ event: SessionEvent }[]>`
    SELECT ${eventJson} AS event FROM session_events AS event
    WHERE session_id = ${session.id}::uuid AND type = ANY(${types}) AND (task_id IS NULL OR type = 'task.created')
    ORDER BY seq DESC LIMIT ${latestEvents + 1}`;
  const nameOf = await loadActorNames(ctx);
  const text = found
    .slice(0, latestEvents)
    .toReversed()
    .map(({ event }) => toMarkdown(event, nameOf(event.actor)))
    .join('');
  return { label: sessionLabel(session), text, hasEarlier: found.length > latestEvents };
}
