import type { SessionEvent } from './events.ts';
import type { Fragment, FragmentChannel } from './runs.ts';

/** What an agent has written that is not in the log yet. The server and the page fold it alike. */
export type Draft = { turnId: string } & Record<FragmentChannel, string>;

export function draftAfterFragment(draft: Draft | null, turnId: string, fragment: Fragment): Draft {
  const current = draft?.turnId === turnId ? draft : { turnId, reply: '', reasoning: '' };
  const { channel, offset, text } = fragment;
  return { ...current, [channel]: current[channel].slice(0, offset) + text };
}

export function draftAfterEvent(draft: Draft | null, event: SessionEvent): Draft | null {
  if (draft?.turnId !== event.turnId) return draft;
  if (event.type === 'agent.reasoned') return { ...draft, reasoning: '' };
  if (event.type === 'agent.replied') return { ...draft, reply: '' };
  return event.type === 'turn.ended' ? null : draft;
}

/** What to send a reader who has seen `seen` so that they come to see `current`. */
export function fragmentsBetween(seen: Draft | null, current: Draft): Fragment[] {
  return (['reasoning', 'reply'] as const).flatMap((channel) => {
    const before = seen?.turnId === current.turnId ? seen[channel] : '';
    if (before === current[channel]) return [];
    const offset = current[channel].startsWith(before) ? before.length : 0;
    return [{ channel, offset, text: current[channel].slice(offset) }];
  });
}
