import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, rmdir, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import type { CommandLimits } from '@rumo/contract';
import { mib } from './notices.ts';

/** The kernel takes a moment to end a sandbox's processes, and longer for one that holds much memory. */
const removal = { attempts: 100, pauseMs: 100 };

/** The cgroup of one sandbox. */
export class SandboxCgroup {
  readonly #folder: string;
  /** A command can mount the cgroup that it is in, but none above it. So it is put one below the limits. */
  readonly #inside: string;

  constructor(given: string) {
    this.#folder = `${given}/sandbox-${randomUUID()}`;
    this.#inside = `${this.#folder}/inside`;
  }

  async admit(pid: number, { memoryMib, processes }: CommandLimits): Promise<void> {
    await mkdir(this.#inside, { recursive: true });
    await Promise.all([
      this.#set('cgroup.max.descendants', 1),
      this.#set('pids.max', processes),
      this.#set('memory.max', memoryMib * mib),
      this.#set('memory.oom.group', 1),
      // Otherwise a command at its limit would go on to fill the machine's swap.
      this.#setIfOffered('memory.swap.max', 0),
    ]);
    await this.#set('inside/cgroup.procs', pid);
  }

  findPassed(): 'memoryMib' | 'processes' | null {
    if (/^oom [1-9]/m.test(this.#read('memory.events'))) return 'memoryMib';
    return /^max [1-9]/m.test(this.#read('pids.events')) ? 'processes' : null;
  }

  /** Ends whatever is left in it. One that cannot be removed goes when systemd stops Rumo. */
  async remove(): Promise<void> {
    await this.#setIfOffered('cgroup.kill', 1).catch(() => {});
    for (const folder of [this.#inside, this.#folder]) {
      for (let left = removal.attempts; left > 0 && existsSync(folder); left -= 1)
        await rmdir(folder).catch(() => setTimeout(removal.pauseMs, null, { ref: false }));
    }
  }

  #read(name: string): string {
    return readFileSync(`${this.#folder}/${name}`, 'utf8');
  }

  #set(name: string, value: number): Promise<void> {
    return writeFile(`${this.#folder}/${name}`, String(value));
  }

  async #setIfOffered(name: string, value: number): Promise<void> {
    if (existsSync(`${this.#folder}/${name}`)) await this.#set(name, value);
  }
}
