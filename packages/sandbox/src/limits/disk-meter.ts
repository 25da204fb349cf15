import { execFile } from 'node:child_process';
import { existsSync, statfsSync } from 'node:fs';
import { mib } from './notices.ts';

const firstCountAfterMs = 5000;
const countEveryMs = 60_000;
/** Counting a large worktree takes a while, and must not take more of the time than this. */
const shareOfTime = 1 / 200;

/** The size of each worktree that was last found over its limit. It may stay so, or nothing could run there to delete files. */
const knownToBeOver = new Map<string, number>();

/** `du` fails when a file vanishes under it, but still gives its sums. */
function countBytes(folders: string[], signal: AbortSignal): Promise<number | null> {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  return new Promise((resolve) => {
    execFile('du', ['-sk', '--', ...folders], { env, signal, maxBuffer: 64 * mib }, (_, stdout) => {
      const sums = stdout.match(/^\d+(?=\t)/gm);
      resolve(
        signal.aborted ? null : sums && sums.reduce((all, kib) => all + Number(kib) * 1024, 0),
      );
    });
  });
}

/**
 * Watches the size of a sandbox's folders. Counting their files is slow, and asking for the disk's free space
 * is not. So it counts when enough has been written, by anyone, for the limit to be passed, and otherwise seldom.
 */
export class DiskMeter {
  readonly #folders: string[];
  readonly #key: string;
  readonly #limit: number;
  /** By how much a worktree that is over its limit may still grow, since even a coding agent that deletes keeps a log. */
  readonly #slack: number;
  #free: number;
  /** How much more can be written before it must count. */
  #room: number;
  #countAt = performance.now() + firstCountAfterMs;

  constructor(folders: string[], diskMib: number) {
    this.#folders = folders;
    this.#key = folders[0] ?? '';
    this.#limit = diskMib * mib;
    this.#slack = Math.max(mib, this.#limit / 100);
    this.#room = this.#slack;
    this.#free = this.#findFree();
  }

  async isPassed(signal: AbortSignal): Promise<boolean> {
    const free = this.#findFree();
    this.#room -= Math.max(0, this.#free - free);
    this.#free = free;
    const started = performance.now();
    if (this.#room > 0 && started < this.#countAt) return false;

    const size = await countBytes(this.#folders, signal);
    const ended = performance.now();
    this.#countAt = ended + Math.max(countEveryMs, (ended - started) / shareOfTime);
    this.#room = this.#slack;
    if (size === null) return false;

    const earlier = knownToBeOver.get(this.#key);
    const ceiling = Math.max(this.#limit, earlier === undefined ? 0 : earlier + this.#slack);
    if (size <= this.#limit) knownToBeOver.delete(this.#key);
    else if (size > ceiling || size < (earlier ?? 0)) knownToBeOver.set(this.#key, size);
    this.#room = Math.max(this.#slack, this.#limit - size);
    return size > ceiling;
  }

  get wasOver(): boolean {
    return knownToBeOver.has(this.#key);
  }

  countNextTime(): void {
    this.#countAt = 0;
  }

  /** Takes note of what a sandbox that was ended wrote in its last moments, which the next must not be blamed for. */
  async recount(): Promise<void> {
    const size = await countBytes(this.#folders, AbortSignal.timeout(countEveryMs));
    if (size !== null && size > this.#limit) knownToBeOver.set(this.#key, size);
  }

  #findFree(): number {
    // A task that is cancelled loses its folders.
    if (!existsSync(this.#key)) return 0;
    const { bfree, bsize } = statfsSync(this.#key);
    return bfree * bsize;
  }
}
