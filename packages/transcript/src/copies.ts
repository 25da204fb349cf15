import type { EventBody } from '@rumo/contract';

export type CopyType = 'history.copied' | 'promotion.copied';

/** Whether it is a question and its answer that a fork or a promotion brought from another session. */
export function isCopy<Event extends { type: string }>(
  event: Event,
): event is Extract<Event, EventBody<CopyType>> {
  return event.type === 'history.copied' || event.type === 'promotion.copied';
}
