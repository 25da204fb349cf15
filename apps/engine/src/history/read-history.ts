import type { ApiClient, Run, SessionEvent } from '@rumo/contract';
import { foldHistory, type History } from './fold-history.ts';

/** Reads the log back to its start, or to where a summary takes over. */
export async function readHistory(
  api: ApiClient,
  { sessionId, turnId }: Run,
  signal: AbortSignal,
): Promise<History> {
  let events: SessionEvent[] = [];
  let summarizedSeq = 0;
  do {
    const query = { beforeSeq: events[0]?.seq };
    const { items } = await api('listRunEvents', { params: { sessionId }, query, signal });
    events = [...items, ...events];
    summarizedSeq ||=
      items.findLast((event) => event.type === 'history.summarized')?.payload.throughSeq ?? 0;
  } while ((events[0]?.seq ?? 0) > summarizedSeq + 1);
  return foldHistory(events, turnId);
}
