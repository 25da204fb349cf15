import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { CommandLimits, LimitMeans } from '@rumo/contract';
import type { GuardedProcess } from '../guarded-process.ts';
import { DiskMeter } from './disk-meter.ts';
import { givenCgroup } from './given-cgroup.ts';
import { describePassed, type LimitName } from './notices.ts';
import { findPassedInTree } from './process-tree.ts';
import { SandboxCgroup } from './sandbox-cgroup.ts';

const measureEveryMs = 250;
const niceness = 5;
const endedForFileSize = 128 + constants.signals.SIGXFSZ;

/** What one sandbox may use. */
export interface Allowance {
  limits: CommandLimits;
  /** What counts as its disk. The first is the worktree, if it can write there. */
  folders: string[];
}

/** When the machine is short of processors or of memory, commands give way to the server. */
async function putBehindServer(pid: number): Promise<void> {
  setPriority(pid, Math.min(19, getPriority() + niceness));
  if (process.platform === 'linux') await writeFile(`/proc/${pid}/oom_score_adj`, '1000');
}

/**
 * Holds one sandbox to its limits, from outside. When one is passed it ends the whole sandbox: that alone
 * frees its /tmp, and catches a program that starts others faster than they can be ended.
 */
export class Limiter {
  /** Which limit was passed, in words for an agent and a person. */
  notice: string | undefined;
  /** Settles once the sandbox has ended and `notice` is final. */
  ended: Promise<void> = Promise.resolve();
  readonly #limits: CommandLimits;
  readonly #disk: DiskMeter;
  readonly #means: LimitMeans;
  readonly #hasOwnTmp: boolean;
  readonly #over = new AbortController();
  #process: GuardedProcess | undefined;
  #cgroup: SandboxCgroup | undefined;
  #passed: LimitName | undefined;
  #counting: Promise<void> = Promise.resolve();

  constructor({ limits, folders }: Allowance, means: LimitMeans, hasOwnTmp: boolean) {
    this.#limits = limits;
    this.#disk = new DiskMeter(folders, limits.diskMib);
    this.#means = means;
    this.#hasOwnTmp = hasOwnTmp;
  }

  /** Takes charge of a process that has not begun to run. */
  async admit(guarded: GuardedProcess, pid: number): Promise<void> {
    this.#process = guarded;
    const given = await givenCgroup();
    this.#cgroup = given === null ? undefined : new SandboxCgroup(given);
    const closed = once(guarded.child, 'close').catch(() => {});
    this.ended = closed.then(() => this.#finish());
    // A container may forbid this, and commands are still better run than not.
    await putBehindServer(pid).catch(() => {});
    await this.#cgroup?.admit(pid, this.#limits);
    void this.#repeat(() => this.#checkProcesses());
    void this.#repeat(() => this.#checkDisk());
  }

  /** Looks at once, since a command may pass a limit and end between two measurements. */
  async checkAfter(exitCode: number): Promise<void> {
    if (exitCode === endedForFileSize || this.#disk.wasOver) this.#disk.countNextTime();
    await Promise.allSettled([this.#checkProcesses(), this.#checkDisk()]);
  }

  async #repeat(check: () => Promise<void>): Promise<void> {
    const { signal } = this.#over;
    while (await setTimeout(measureEveryMs, true, { signal, ref: false }).catch(() => false))
      await check().catch(() => {});
  }

  async #checkProcesses(): Promise<void> {
    const pid = this.#process?.child.pid;
    if (this.#cgroup) this.#pass(this.#cgroup.findPassed());
    else if (pid && this.#means !== 'disk_only')
      this.#pass(await findPassedInTree(pid, this.#limits, { hasOwnTmp: this.#hasOwnTmp }));
  }

  #checkDisk(): Promise<void> {
    const check = async (): Promise<void> => {
      if (await this.#disk.isPassed(this.#over.signal)) this.#pass('diskMib');
    };
    return (this.#counting = this.#counting.then(check, check));
  }

  #pass(name: LimitName | null | undefined): void {
    if (!name || this.#passed) return;
    this.#passed = name;
    this.notice = describePassed(name, this.#limits);
    this.#over.abort();
    this.#process?.end();
  }

  async #finish(): Promise<void> {
    this.#over.abort();
    // The kernel ends a cgroup that passes its memory by itself.
    if (this.#cgroup) await this.#checkProcesses().catch(() => {});
    void this.#cgroup?.remove();
    if (this.#passed === 'diskMib') await this.#disk.recount();
  }
}
