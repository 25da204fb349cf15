import { expect, onTestFinished, test, vi } from 'vitest';
import { startHeartbeat } from './heartbeat.ts';

async function beatsInSixSeconds(answer) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const beat = vi.fn(answer);
  const stop = startHeartbeat(beat);
  await vi.advanceTimersByTimeAsync(6000);
  stop();
  await vi.advanceTimersByTimeAsync(6000);
  return beat.mock.calls.length;
}

test.each([
  ['twice a second while it is answered at once', async () => {}, 12],
  ['less often while the API is slow', () => new Promise((done) => setTimeout(done, 1200)), 4],
  ['within a lease, even if no answer comes', () => new Promise(() => {}), 2],
])('a heartbeat is sent %s', async (_, answer, beats) => {
  expect(await beatsInSixSeconds(answer)).toBe(beats);
});
