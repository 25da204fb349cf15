import { excerpt, runEvent, toStorable } from '@rumo/contract';
import type { Call } from '../../history/fold-history.ts';

const maxInputCharacters = 100_000;

/** A model's call in a form that can be stored. Arguments that cannot be are kept as text, which no tool accepts. */
export function toCall({
  toolCallId,
  toolName,
  input,
}: {
  toolCallId: string;
  toolName: string;
  input: unknown;
}): Call {
  const call = { callId: toStorable(toolCallId), name: toStorable(excerpt(toolName, 100)) };
  const written = typeof input === 'string' ? input : JSON.stringify(input);
  const { data: event } = runEvent.safeParse({ type: 'tool.called', payload: { ...call, input } });
  return event?.type === 'tool.called' && written.length <= maxInputCharacters
    ? event.payload
    : { ...call, input: { unreadable: toStorable(excerpt(written, 1000)) } };
}
