import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { CommandLimits } from '@rumo/contract';
import type { CommandOptions, Outcome } from './command.ts';
import { spawnGuarded } from './guarded-process.ts';
import { findProgram } from './installation.ts';
import { launch, type LimitedProcess } from './launch.ts';
import type { Allowance } from './limits/limiter.ts';
import { linkedPaths } from './linked-programs.ts';
import { type Bridge, openShell } from './open-shell.ts';
import { confineForPlatform, hasNamespaces } from './platform.ts';
import type { Policy } from './policy.ts';
import {
  isInside,
  pathsToRun,
  programFolders,
  readablePaths,
  rustupHome,
} from './readable-paths.ts';
import type { Shell } from './shell.ts';

/** Where the worktree is in every sandbox that has fixed paths. It is at its real path too. */
export const workspacePath = '/workspace';
/** Not under /home, where a toolchain of the server's account may be. */
const homePath = '/sandbox-home';
const probeMs = 30_000;

export interface SandboxSettings {
  /** The PATH that commands get, and that the sandbox itself is looked for on. */
  searchPath: string;
  /** What an admin has added to what commands can read, and to their environment. */
  paths: string[];
  variables: Record<string, string>;
}

/** Where a program runs, and what it may reach there. Its `home` is always writable. */
export interface Access {
  folder: string;
  home: string;
  /** The clone that `folder` is a worktree of. */
  clone?: string;
  canWrite: boolean;
  /** The whole network. */
  network: boolean;
  /** Without the whole network, what commands reach through Rumo's proxy. With no list there is no proxy. */
  allowedHosts?: readonly string[];
  hidden: string[];
  /** Besides the system and the toolchains. */
  readable?: string[];
  env?: Record<string, string>;
  /** Whatever works on a project's files has these. */
  limits?: CommandLimits;
}

/** All that one program sees, besides the system and its own installation. */
export interface Confinement {
  /** Where it starts. This does not make it readable. */
  folder: string;
  readOnly: string[];
  writable: string[];
  hidden: string[];
}

/** A path under a fixed one would be mounted inside the worktree. */
function clashesWithFixedPaths(paths: string[]): boolean {
  return paths.some((each) => isInside(workspacePath, each) || isInside(homePath, each));
}

function allowanceOf({ limits, folder, home, canWrite }: Access): Allowance | undefined {
  return limits && { limits, folders: canWrite ? [folder, home] : [home] };
}

export class Sandbox {
  readonly settings: SandboxSettings;
  readonly #programs: string[];
  readonly #rumoPort: number | undefined;
  readonly #canFixPaths: boolean;
  #works: boolean | undefined;

  constructor(settings: SandboxSettings, rumo?: { dataDir: string; apiUrl: string }) {
    this.settings = settings;
    this.#programs = programFolders(settings.searchPath);
    const api = rumo && new URL(rumo.apiUrl);
    this.#rumoPort = api && Number(api.port || (api.protocol === 'https:' ? 443 : 80));
    const mounted = [...this.#programs, ...settings.paths, process.execPath, rumo?.dataDir ?? '/'];
    this.#canFixPaths = hasNamespaces && !clashesWithFixedPaths(mounted);
  }

  /** Whether commands see every worktree at `workspacePath`, so that what a setup made in one works in another. */
  get hasFixedPaths(): boolean {
    return this.#canFixPaths && this.#works !== false;
  }

  /**
   * Why no sandbox works here, or `null` when one does. It tries again each time, so installing one
   * needs no restart, and never in a worktree, so no command can make it fail.
   */
  async findProblem(): Promise<string | null> {
    if (this.#works) return null;
    const policy = {
      folder: '/',
      readable: this.#readable([]),
      hidden: [],
      writable: [],
      readOnly: [],
      network: false,
    };
    const argv = await confineForPlatform(policy, [process.execPath, '--version']);
    const { child, end } = spawnGuarded(argv, { cwd: '/', env: this.#environment('/') });
    const timer = setTimeout(end, probeMs);
    const [said] = await Promise.all([text(child.stderr), once(child, 'close')]).finally(() =>
      clearTimeout(timer),
    );
    this.#works = child.exitCode === 0;
    return this.#works ? null : said.trim() || 'The sandbox did not start.';
  }

  /** Starts a program that Rumo talks to. It works at the real paths, as those are what it tells Rumo. */
  async start(argv: string[], access: Access): Promise<LimitedProcess> {
    return launch(argv, {
      policy: this.#policy(access),
      allowance: allowanceOf(access),
      cwd: access.folder,
      env: { ...this.#environment(access.home), ...access.env },
    });
  }

  /**
   * One sandbox for many commands. With `isLoose`, which needs a person's approval, they have the same
   * limits and environment, but no sandbox.
   */
  openShell(
    access: Access,
    { isLoose, served }: { isLoose: boolean; served?: Bridge },
  ): Promise<Shell> {
    const policy = isLoose ? null : this.#policy(access);
    const isFixed = policy?.aliases !== undefined;
    return openShell({
      policy: isFixed ? { ...policy, folder: workspacePath } : policy,
      allowance: allowanceOf(access),
      folder: access.folder,
      env: { ...this.#environment(isFixed ? homePath : access.home), ...access.env },
      allowedHosts: access.allowedHosts,
      rumoPort: this.#rumoPort,
      served,
    });
  }

  /** Runs one command in a sandbox of its own. Nothing that it started is left when this returns. */
  async run(
    command: string,
    access: Access,
    { isLoose, ...options }: CommandOptions & { isLoose: boolean },
  ): Promise<Outcome> {
    const shell = await this.openShell(access, { isLoose });
    try {
      return await shell.start(command, options).ended;
    } finally {
      await shell.close();
    }
  }

  /** Wraps a program that Rumo itself runs on an agent's files. Where no sandbox works, it is unchanged. */
  async confine(argv: string[], confinement: Confinement): Promise<string[]> {
    if ((await this.findProblem()) !== null) return argv;
    const [name = '', ...args] = argv;
    const program = findProgram(name, this.settings.searchPath) ?? name;
    const policy = { ...confinement, readable: pathsToRun(program), network: false, isBare: true };
    return confineForPlatform(policy, [program, ...args]);
  }

  #policy({ folder, home, clone, canWrite, network, hidden, readable = [] }: Access): Policy {
    const isFixed = this.#canFixPaths && !clashesWithFixedPaths([folder, home, ...readable]);
    return {
      folder,
      readable: [...this.#readable(hidden), ...readable],
      hidden,
      writable: canWrite ? [folder, home] : [home],
      readOnly: [
        ...(canWrite ? [] : [folder]),
        ...(clone ? [clone, path.join(folder, '.git')] : []),
      ],
      network,
      ...(!hasNamespaces && { temporary: path.join(home, '.tmp') }),
      ...(isFixed && { aliases: { [workspacePath]: folder, [homePath]: home } }),
    };
  }

  #readable(hidden: string[]): string[] {
    // Tools such as direnv put a checkout's own folders on PATH.
    const programs = this.#programs.filter(
      (folder) =>
        existsSync(folder) && !hidden.some((each) => isInside(each, realpathSync(folder))),
    );
    // The supervisor runs on Rumo's own Node, which need not be on PATH.
    const shown = [
      ...readablePaths(programs, this.settings.paths),
      ...pathsToRun(process.execPath),
    ];
    const linked = linkedPaths(programs, { shown, hidden });
    return [
      ...shown,
      ...linked.filter((each) => !this.#canFixPaths || !clashesWithFixedPaths([each])),
    ];
  }

  #environment(home: string): Record<string, string> {
    const RUSTUP_HOME = rustupHome(this.#programs);
    return {
      PATH: this.#programs.join(path.delimiter),
      HOME: home,
      ...(RUSTUP_HOME && { RUSTUP_HOME }),
      LANG: 'C.UTF-8',
      CI: 'true',
      // .NET 8 otherwise maps its code from a vast empty file, which the limit on a file's size forbids.
      DOTNET_EnableWriteXorExecute: '0',
      ...this.settings.variables,
    };
  }
}
