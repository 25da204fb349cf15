import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRefresher } from './refresh.ts';

/** A screen that shows the person's sessions, as the server had them when each fetch began. */
function showSessions(fetchMs) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [client, fetchedAt] = [new QueryClient(), []];
  const screen = new QueryObserver(client, {
    queryKey: ['sessions', 'mine'],
    queryFn() {
      const now = Date.now();
      fetchedAt.push(now);
      return new Promise((resolve) => setTimeout(resolve, fetchMs, now));
    },
  });
  onTestFinished(screen.subscribe(() => {}));
  return { client, screen, fetchedAt, refreshAfter: createRefresher(client) };
}

/** When each fetch begins, if a change is told every 10 ms for two seconds and a fetch takes `fetchMs`. */
async function fetchTimes(fetchMs) {
  const { fetchedAt, refreshAfter } = showSessions(fetchMs);
  await vi.runAllTimersAsync();
  const start = Date.now();
  for (let told = 0; told < 200; told += 1) {
    refreshAfter({ type: 'marks.changed' });
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  return fetchedAt.slice(1).map((time) => time - start);
}

test.each([
  [50, [0, 400, 800, 1200, 1600, 2000]],
  [250, [0, 1000, 2000]],
  [3000, [0, 4000]],
])(
  'with answers that take %i ms, a burst of changes is fetched at once, less often the slower they are, and after its end',
  async (fetchMs, times) => expect(await fetchTimes(fetchMs)).toEqual(times),
);

test.each(['marks.changed', 'connected'])(
  'what was first being fetched when the word %s came is fetched again, however slow another answer is',
  async (type) => {
    const { client, screen, refreshAfter } = showSessions(100);
    const slow = { queryKey: ['sessions', 'mine', 'slow'], queryFn: () => new Promise(() => {}) };
    onTestFinished(new QueryObserver(client, slow).subscribe(() => {}));
    await vi.advanceTimersByTimeAsync(50);
    const changedAt = Date.now();
    refreshAfter({ type });
    await vi.runAllTimersAsync();
    expect(screen.getCurrentResult().data).toBeGreaterThanOrEqual(changedAt);
  },
);
