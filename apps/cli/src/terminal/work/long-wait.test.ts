import { expect, onTestFinished, test, vi } from 'vitest';
import { noteWaitForEngine } from './long-wait.ts';

test('a long wait for an engine is told once, and a short one not at all', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const written = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    written.mockRestore();
    vi.useRealTimers();
  });

  for (const isWaiting of [true, false, true]) {
    noteWaitForEngine(isWaiting);
    vi.advanceTimersByTime(9000);
  }
  expect(written).not.toHaveBeenCalled();

  for (const ms of [1000, 60_000]) {
    noteWaitForEngine(true);
    vi.advanceTimersByTime(ms);
  }
  expect(written.mock.calls).toEqual([[expect.stringContaining('No engine has taken this yet')]]);
});
