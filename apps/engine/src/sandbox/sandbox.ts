import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { WorkFolder } from '@rumo/git';
import { confineWithBubblewrap } from './bubblewrap.ts';
import { type Policy, shell } from './policy.ts';
import { isInside, programFolders, readablePaths } from './readable-paths.ts';
import { type Outcome, runProcess } from './run-process.ts';
import { confineWithSandboxRuntime } from './sandbox-runtime.ts';

export interface SandboxSettings {
  /** The PATH that commands get, and that the sandbox itself is looked for on. */
  searchPath: string;
  /** What an admin has added to what commands can read, and to their environment. */
  paths: string[];
  variables: Record<string, string>;
}

export interface Command {
  command: string;
  place: WorkFolder;
  hidden: string[];
  network: boolean;
  timeoutSeconds: number;
  signal?: AbortSignal;
}

const confine = process.platform === 'darwin' ? confineWithSandboxRuntime : confineWithBubblewrap;

export class Sandbox {
  readonly #programs: string[];
  readonly #settings: SandboxSettings;
  #hasWorked = false;

  constructor(settings: SandboxSettings) {
    this.#settings = settings;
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
    const options = {
      cwd: '/',
      env: { PATH: this.#programs.join(path.delimiter) },
      timeoutSeconds: 30,
    };
    const { exitCode, output } = await runProcess(await confine(policy, 'exit 0'), options);
    this.#hasWorked = exitCode === 0;
    return this.#hasWorked ? null : output.trim() || 'The sandbox did not start.';
  }

  /** With `isLoose`, which needs a person's approval, it has the same limits and environment, but no sandbox. */
  async run(
    { command, place, hidden, network, ...limits }: Command,
    isLoose: boolean,
  ): Promise<Outcome> {
    const { folder, home, clone } = place;
    const policy: Policy = {
      folder,
      readable: this.#readable(hidden),
      hidden,
      writable: [folder, home],
      readOnly: [clone, path.join(folder, '.git')],
      network,
    };
    const argv = isLoose ? [shell, '-c', command] : await confine(policy, command);
    return runProcess(argv, { ...limits, cwd: folder, env: this.#environment(home) });
  }

  #readable(hidden: string[]): string[] {
    // Tools such as direnv put a checkout's own folders on PATH.
    const programs = this.#programs.filter(
      (folder) =>
        existsSync(folder) && !hidden.some((each) => isInside(each, realpathSync(folder))),
    );
    return readablePaths(programs, this.#settings.paths);
  }

  #environment(home: string): Record<string, string> {
    return {
      PATH: this.#programs.join(path.delimiter),
      HOME: home,
      // rustup looks for its toolchains under HOME, which is not the account's.
      RUSTUP_HOME: path.join(homedir(), '.rustup'),
      LANG: 'C.UTF-8',
      CI: 'true',
      NO_COLOR: '1',
      ...this.#settings.variables,
    };
  }
}
