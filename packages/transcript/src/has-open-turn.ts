import type { SessionEvent } from '@rumo/contract';

/** Whether an agent is answering, or has been asked to. */
export function hasOpenTurn(events: SessionEvent[]): boolean {
  const ended = new Set(
    events.filter(({ type }) => type === 'turn.ended').map(({ turnId }) => turnId),
  );
  return events.some(({ turnId }) => turnId !== null && !ended.has(turnId));
}
