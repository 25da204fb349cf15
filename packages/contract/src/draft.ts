import type { EventBody, SessionEvent } from './events/index.ts';
import type { Fragment, FragmentChannel } from './runs.ts';

/** What an agent has written that is not in the log yet. The server and the page fold it alike. */
export type Draft = { turnId: string } & Record<FragmentChannel, string>;

function draftAfterFragment(draft: Draft | null, turnId: string, fragment: Fragment): Draft {
  const current = draft?.turnId === turnId ? draft : { turnId, reply: '', reasoning: '' };
  const { channel, offset, text } = fragment;
  // Whoever missed the beginning shows nothing, not a reply with a hole in it.
  if (offset > current[channel].length) return current;
  return { ...current, [channel]: current[channel].slice(0, offset) + text };
}

export function draftAfterEvent(
  draft: Draft | null,
  event: EventBody & { turnId: string | null },
): Draft | null {
  if (draft?.turnId !== event.turnId) return draft;
  if (event.type === 'agent.reasoned') return { ...draft, reasoning: '' };
  if (event.type === 'agent.replied') return { ...draft, reply: '' };
  const startsOver = event.type === 'turn.waiting' && event.payload.reason === 'retry';
  return startsOver || event.type === 'turn.ended' ? null : draft;
}

/** A session's drafts: its conversation and each of its tasks may have one. */
export type Drafts = readonly Draft[];

export function draftOf(drafts: Drafts, turnId: string): Draft | null {
  return drafts.find((draft) => draft.turnId === turnId) ?? null;
}

export function draftsAfterFragment(drafts: Drafts, turnId: string, fragment: Fragment): Drafts {
  const others = drafts.filter((draft) => draft.turnId !== turnId);
  return [...others, draftAfterFragment(draftOf(drafts, turnId), turnId, fragment)];
}

export function draftsAfterEvent(drafts: Drafts, event: SessionEvent): Drafts {
  return drafts.flatMap((draft) => draftAfterEvent(draft, event) ?? []);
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
