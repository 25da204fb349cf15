import { rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** git holds the lock of a ref for milliseconds. One this old was left by a process that was killed. */
const staleAfterMs = 10_000;
const pollMs = 100;

/** The lock that git complained of, if it lies in `gitDir`. A source's locks are not Rumo's to clear. */
export function findLock(gitDir: string, stderr: string): string | undefined {
  const named = /^(?!remote:).*Unable to create '(.*\.lock)': File exists/m.exec(stderr)?.[1];
  const lock = named && path.resolve(named);
  return lock?.startsWith(path.resolve(gitDir) + path.sep) ? lock : undefined;
}

/** Returns once a lock is gone: released by its holder, or removed here for its age. */
export async function outlastLock(lock: string): Promise<void> {
  for (;;) {
    const held = await stat(lock).catch(() => null);
    if (!held) return;
    // After the clock has been set back, a stale lock's time lies ahead.
    if (Math.abs(Date.now() - held.mtimeMs) > staleAfterMs) return rm(lock, { force: true });
    await setTimeout(pollMs);
  }
}
