import { expect, onTestFinished, test, vi } from 'vitest';
import { createRefresher } from './refresh.ts';

/** When each fetch begins, if a change is told every 10 ms for two seconds and a fetch takes `fetchMs`. */
async function fetchTimes(fetchMs) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [start, times] = [Date.now(), []];
  const refreshAfter = createRefresher({
    invalidateQueries() {
      times.push(Date.now() - start);
      return new Promise((resolve) => setTimeout(resolve, fetchMs));
    },
  });
  for (let told = 0; told < 200; told += 1) {
    refreshAfter({ type: 'marks.changed' });
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  return times;
}

test.each([
  [50, [0, 400, 800, 1200, 1600, 2000]],
  [250, [0, 1000, 2000]],
  [3000, [0, 4000]],
])(
  'with answers that take %i ms, a burst of changes is fetched at once, less often the slower they are, and after its end',
  async (fetchMs, times) => expect(await fetchTimes(fetchMs)).toEqual(times),
);
