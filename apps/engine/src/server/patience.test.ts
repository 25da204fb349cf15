import { once } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { unlessSilent } from './patience.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

function unansweredClaim() {
  const stop = new AbortController();
  const gaveUp = vi.fn();
  void unlessSilent(stop.signal, (signal) => once(signal, 'abort').then(gaveUp));
  return { stop, gaveUp };
}

test('a claim that gets no answer is given up, but only after the server would have answered', async () => {
  const { gaveUp } = unansweredClaim();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(gaveUp).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(gaveUp).toHaveBeenCalled();
});

test('stopping gives it up at once, and leaves no timer to hold the process', async () => {
  const { stop, gaveUp } = unansweredClaim();
  stop.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect(gaveUp).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});
