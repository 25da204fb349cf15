import { type EventPayload, excerpt, limits, runEvent, toStorable } from '@rumo/contract';
import type { ToolCall } from '@rumo/models';

/** A model's call in a form that can be stored. Arguments that cannot be are kept as text, which no tool accepts. */
export function toCall({ callId, name, input }: ToolCall): EventPayload<'tool.called'> {
  const call = { callId: toStorable(callId), name: toStorable(excerpt(name, 100)) };
  const written = typeof input === 'string' ? input : JSON.stringify(input);
  const { data: event } = runEvent.safeParse({ type: 'tool.called', payload: { ...call, input } });
  const isTooLong = written.length > limits.toolInputCharacters;
  return event?.type === 'tool.called' && !isTooLong
    ? event.payload
    : {
        ...call,
        input: { unreadable: toStorable(excerpt(written, 1000)), ...(isTooLong && { isTooLong }) },
      };
}
