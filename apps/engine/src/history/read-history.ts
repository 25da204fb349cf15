import { type ApiClient, limits, type Run, type SessionEvent } from '@rumo/contract';
import { foldHistory } from './fold-history.ts';
import type { History } from './history.ts';

/** Reads the agent's own events, the conversation's or its task's, back to their start or to where a summary takes over. */
export async function readHistory(
  api: ApiClient,
  { sessionId, turnId, task }: Run,
  signal: AbortSignal,
): Promise<History> {
  let events: SessionEvent[] = [];
  let summarizedSeq = 0;
  for (;;) {
    const query = { beforeSeq: events[0]?.seq, taskId: task?.id ?? 'none' };
    const { items } = await api('listRunEvents', { params: { sessionId }, query, signal });
    events = [...items, ...events];
    summarizedSeq ||=
      items.findLast((event) => event.type === 'history.summarized')?.payload.throughSeq ?? 0;
    if (items.length < limits.pageItems || (events[0]?.seq ?? 0) <= summarizedSeq)
      return foldHistory(events, turnId);
  }
}
