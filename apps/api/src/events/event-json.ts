import { Prisma } from '../platform/database/client.ts';
import { isoTime } from '../platform/database/iso-time.ts';

/** The row `event` in its wire form. PostgreSQL builds it faster than rows can be mapped here. */
export const eventJson = Prisma.sql`json_build_object(
  'sessionId', event.session_id,
  'seq', event.seq,
  'type', event.type,
  'actor', json_build_object('kind', event.actor_kind, 'id', event.actor_id),
  'turnId', event.turn_id,
  'taskId', event.task_id,
  'payload', event.payload,
  'createdAt', ${isoTime(Prisma.sql`event.created_at`)}
)`;
