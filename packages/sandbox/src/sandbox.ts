import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { confineWithBubblewrap } from './bubblewrap.ts';
import { type GuardedProcess, spawnGuarded } from './guarded-process.ts';
import type { Policy } from './policy.ts';
import { isInside, programFolders, readablePaths, rustupHome } from './readable-paths.ts';
import { collect, type Outcome } from './run-process.ts';
import { confineWithSandboxRuntime } from './sandbox-runtime.ts';

export interface SandboxSettings {
  /** The PATH that commands get, and that the sandbox itself is looked for on. */
  searchPath: string;
  /** What an admin has added to what commands can read, and to their environment. */
  paths: string[];
  variables: Record<string, string>;
}

/** Where a program runs, and what it may reach there. Its `home` is always writable. */
export interface Place {
  folder: string;
  home: string;
  /** The clone that `folder` is a worktree of. */
  clone?: string;
  canWrite: boolean;
  network: boolean;
  hidden: string[];
  /** Besides the system and the toolchains. */
  readable?: string[];
  env?: Record<string, string>;
}

const confine = process.platform === 'darwin' ? confineWithSandboxRuntime : confineWithBubblewrap;
const shell = existsSync('/bin/bash') ? '/bin/bash' : '/bin/sh';

export class Sandbox {
  readonly settings: SandboxSettings;
  readonly #programs: string[];
  #hasWorked = false;

  constructor(settings: SandboxSettings) {
    this.settings = settings;
    this.#programs = programFolders(settings.searchPath);
  }

  /**
   * Why no sandbox works here, or `null` when one does. It tries again each time, so installing one
   * needs no restart, and never in a worktree, so no command can make it fail.
   */
  async findProblem(): Promise<string | null> {
    if (this.#hasWorked) return null;
    const policy = {
      folder: '/',
      readable: this.#readable([]),
      hidden: [],
      writable: [],
      readOnly: [],
      network: false,
    };
    const probe = spawnGuarded(await confine(policy, [shell, '-c', 'exit 0']), {
      cwd: '/',
      env: this.#environment('/'),
    });
    const { exitCode, output } = await collect(probe, { timeoutSeconds: 30 });
    this.#hasWorked = exitCode === 0;
    return this.#hasWorked ? null : output.trim() || 'The sandbox did not start.';
  }

  async start(argv: string[], place: Place): Promise<GuardedProcess> {
    const { folder, home, clone, canWrite, network, hidden, readable = [] } = place;
    const policy: Policy = {
      folder,
      readable: [...this.#readable(hidden), ...readable],
      hidden,
      writable: canWrite ? [folder, home] : [home],
      readOnly: [
        ...(canWrite ? [] : [folder]),
        ...(clone ? [clone, path.join(folder, '.git')] : []),
      ],
      network,
    };
    return this.#spawn(await confine(policy, argv), place);
  }

  /** With `isLoose`, which needs a person's approval, it has the same limits and environment, but no sandbox. */
  async run(
    command: string,
    place: Place,
    { isLoose, ...limits }: { isLoose: boolean; timeoutSeconds: number; signal: AbortSignal },
  ): Promise<Outcome> {
    // One stream keeps errors in their place among the rest.
    const argv = ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh', shell, '-c', command];
    return collect(isLoose ? this.#spawn(argv, place) : await this.start(argv, place), limits);
  }

  #spawn(argv: string[], { folder, home, env }: Place): GuardedProcess {
    return spawnGuarded(argv, { cwd: folder, env: { ...this.#environment(home), ...env } });
  }

  #readable(hidden: string[]): string[] {
    // Tools such as direnv put a checkout's own folders on PATH.
    const programs = this.#programs.filter(
      (folder) =>
        existsSync(folder) && !hidden.some((each) => isInside(each, realpathSync(folder))),
    );
    return readablePaths(programs, this.settings.paths);
  }

  #environment(home: string): Record<string, string> {
    const RUSTUP_HOME = rustupHome(this.#programs);
    return {
      PATH: this.#programs.join(path.delimiter),
      HOME: home,
      ...(RUSTUP_HOME && { RUSTUP_HOME }),
      LANG: 'C.UTF-8',
      CI: 'true',
      NO_COLOR: '1',
      ...this.settings.variables,
    };
  }
}
