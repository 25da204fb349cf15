import { type ApiClient, limits, type Run, type SessionEvent } from '@rumo/contract';
import { foldHistory } from './fold-history.ts';
import type { History } from './history.ts';

/** The Reviewer knows only its own turn, and a dev agent nothing of the Reviewer's. */
function isOwn({ agent, turnId }: Run, event: SessionEvent): boolean {
  if (agent === 'reviewer') return event.turnId === turnId;
  return event.actor.id !== 'reviewer' && event.type !== 'task.review_requested';
}

/** Reads the agent's own events, the conversation's or its task's, back to their start or to where a summary takes over. */
export async function readHistory(api: ApiClient, run: Run, signal: AbortSignal): Promise<History> {
  const { sessionId, turnId, task } = run;
  let events: SessionEvent[] = [];
  let summarizedSeq = 0;
  for (;;) {
    const query = { beforeSeq: events[0]?.seq, taskId: task?.id ?? 'none' };
    const { items } = await api('listRunEvents', { params: { sessionId }, query, signal });
    events = [...items, ...events];
    summarizedSeq ||=
      items
        .filter((event) => isOwn(run, event))
        .findLast((event) => event.type === 'history.summarized')?.payload.throughSeq ?? 0;
    if (items.length < limits.pageItems || (events[0]?.seq ?? 0) <= summarizedSeq)
      return foldHistory(
        events.filter((event) => isOwn(run, event)),
        turnId,
      );
  }
}
