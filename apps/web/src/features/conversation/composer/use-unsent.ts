import type { Session } from '@rumo/contract';
import type { Unsent } from '../../../signed-in/outbox.ts';
import { useSignedIn } from '../../../signed-in/use-signed-in.ts';
import { useStored } from '../../../storage/stored.ts';

/** What the outbox holds for a conversation, or for one task. */
export function useUnsent(session: Session, taskId: string | undefined): Unsent[] {
  return useStored(useSignedIn().outbox.unsent).filter(
    ({ params, body }) => params.sessionId === session.id && body.taskId === taskId,
  );
}
