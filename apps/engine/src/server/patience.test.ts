import { once } from 'node:events';
import { timersLeftBy } from '@rumo/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unlessSilent } from './patience.ts';

const unanswered = (signal) => once(signal, 'abort');

test('a claim that gets no answer is given up, but only after the server would have answered', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const claim = vi.fn(unanswered);
  void unlessSilent(new AbortController().signal, claim);
  const [[signal]] = claim.mock.calls;

  vi.advanceTimersByTime(30_000);
  expect(signal.aborted).toBe(false);
  vi.advanceTimersByTime(30_000);
  expect(signal.aborted).toBe(true);
});

test('stopping gives it up, and leaves no timer to hold the process', async () => {
  const stop = new AbortController();
  const left = await timersLeftBy(() => {
    const claiming = unlessSilent(stop.signal, unanswered);
    stop.abort();
    return claiming;
  });
  expect(left).toBe(0);
});
