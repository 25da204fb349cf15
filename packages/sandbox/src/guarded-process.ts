import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Writable } from 'node:stream';

/**
 * Ends the whole process group when descriptor 3 closes. Rumo closes it to end the process, and the
 * kernel closes it when Rumo dies, however that happens.
 */
export const watchdog = '(read _ <&3; kill -KILL 0) </dev/null >/dev/null 2>&1 & exec "$@" 3<&-';

export interface GuardedProcess {
  child: ChildProcessWithoutNullStreams;
  /** Ends it at once, with all that it has started. */
  end: () => void;
}

/**
 * Starts a program that cannot outlive Rumo, and whose children cannot outlive it. With `isHeld`, its process
 * waits for `release`, so that what is done to it meanwhile holds for all that it will start.
 */
export function spawnGuarded(
  argv: string[],
  { isHeld, ...options }: { cwd: string; env: Record<string, string>; isHeld?: boolean },
): GuardedProcess & { release: () => void } {
  const script = isHeld ? `read _ <&3 || exit; ${watchdog}` : watchdog;
  const child = spawn('/bin/sh', ['-c', script, 'sh', ...argv], {
    ...options,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const end = (): void => void child.stdio[3]?.destroy();
  child.once('exit', end);
  // A program may end without reading what it was sent. How it ended is what matters.
  child.stdin.on('error', () => {});
  const guard = child.stdio[3] as Writable | undefined;
  guard?.on('error', () => {});
  return { child, end, release: () => void guard?.write('\n') };
}
