import { excerpt } from '@rumo/contract';
import type { Exchange, History } from './fold-history.ts';
import { toMessages } from './to-messages.ts';

/** In bytes, which track tokens across scripts and code far better than characters do. */
export function sizeOf(history: History): number {
  return Buffer.byteLength(JSON.stringify(toMessages(history)));
}

/** Splits `earlier` into the oldest exchanges, which must go, and the newest, which fit in `room`. */
export function splitEarlier(
  history: History,
  room: number,
): { old: Exchange[]; recent: Exchange[] } {
  const { earlier } = history;
  let used = sizeOf({ ...history, summary: null, earlier: [] });
  const lastOld = earlier.findLastIndex(
    (current) => (used += sizeOf({ summary: null, earlier: [], current })) > room,
  );
  return { old: earlier.slice(0, lastOld + 1), recent: earlier.slice(lastOld + 1) };
}

const keptCharacters = 200;
const cutMark = '\n[Cut to fit the context. Ask for a smaller part if you need the rest.]';

/** Cuts this turn's tool results, oldest first, until the history fits in `room` or none is left to cut. */
export function trimResults(history: History, room: number): History {
  let excess = sizeOf(history) - room;
  const steps = history.current.steps.map((step) => ({
    ...step,
    calls: step.calls.map((call) => {
      const { result } = call;
      if (!result || excess <= 0) return call;
      const kept = Math.max(keptCharacters, result.output.length - excess - cutMark.length);
      const output = excerpt(result.output, kept) + cutMark;
      if (output.length >= result.output.length) return call;
      excess -= Buffer.byteLength(result.output) - Buffer.byteLength(output);
      return { ...call, result: { ...result, output } };
    }),
  }));
  return { ...history, current: { ...history.current, steps } };
}
