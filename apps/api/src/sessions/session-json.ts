import { Prisma } from '../platform/database/client.ts';
import { isoTime } from '../platform/database/iso-time.ts';

/** The row `session` in its wire form. */
export const sessionJson = Prisma.sql`json_build_object(
  'id', session.id,
  'projectId', session.project_id,
  'kind', session.kind,
  'name', session.name,
  'hashtag', '#' || session.tag,
  'status', session.status,
  'lastSeq', session.last_seq,
  'firstMessage', session.first_message,
  'ideationStarted', session.ideation_started,
  'connectionId', session.connection_id,
  'ref', session.ref,
  'taskCount', (SELECT count(*) FROM tasks WHERE session_id = session.id),
  'working', (
    SELECT count(*) > 0 FROM runs
    WHERE session_id = session.id AND CASE
      WHEN task_id IS NULL THEN NOT EXISTS (SELECT FROM approvals WHERE session_id = session.id AND task_id IS NULL AND status = 'pending')
      ELSE (SELECT status FROM tasks WHERE id = task_id) = 'working'
    END
  ),
  'lastActivityAt', ${isoTime(Prisma.sql`session.last_activity_at`)},
  'createdAt', ${isoTime(Prisma.sql`session.created_at`)}
)`;
