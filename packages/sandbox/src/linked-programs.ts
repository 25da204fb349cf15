import { existsSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { isInside, toolchainOf } from './readable-paths.ts';

/** These hold hundreds of links, which lead to the system's own files. */
const systemPrograms = /^(\/usr)?\/s?bin$/;
const maxHops = 10;

/** The files that a symlink leads to, one after the other. Each must be in the sandbox for the link to work there. */
function hopsFrom(link: string, left = maxHops): string[] {
  try {
    const next = path.resolve(path.dirname(link), readlinkSync(link));
    return left === 0 ? [] : [next, ...hopsFrom(next, left - 1)];
  } catch {
    // It is no symlink, so the chain ends here.
    return [];
  }
}

/** It is empty for a link that is broken, or that leads to a folder or a document. */
function targetsOf(link: string): string[] {
  try {
    const stats = statSync(link);
    const isProgram = stats.isFile() && (stats.mode & 0o111) !== 0;
    return isProgram ? [...hopsFrom(link), realpathSync.native(link)] : [];
  } catch {
    return [];
  }
}

function linksIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => path.join(folder, name));
  } catch {
    // A PATH may name a file, or a folder that the server's account cannot list.
    return [];
  }
}

function isInEnvironment(program: string): boolean {
  return existsSync(path.join(program, '../../pyvenv.cfg'));
}

/** A script in a Python virtual environment is run by that environment's `python`, which is a link too. */
function withInterpreter(program: string): string[] {
  return [program, ...(isInEnvironment(program) ? targetsOf(path.join(program, '../python')) : [])];
}

/** Homebrew, and version managers such as `~/.pyenv`, are git repositories too, but hold nobody's work. */
function isInCheckout(folder: string): boolean {
  const parent = path.dirname(folder);
  if (folder === homedir() || folder === parent) return false;
  const has = (name: string): boolean => existsSync(path.join(folder, name));
  const isToolManager =
    has('Cellar') || (parent === homedir() && path.basename(folder).startsWith('.'));
  return has('.git') ? !isToolManager : isInCheckout(parent);
}

/** A program in an installation's `bin` needs what was installed with it. One in a checkout, or anywhere else, is shown alone. */
function neededBy(program: string): string[] {
  const folder = path.dirname(program);
  const prefix = path.dirname(folder);
  const isInstalled =
    isInEnvironment(program) ||
    (path.basename(folder) === 'bin' && prefix !== homedir() && !isInCheckout(prefix));
  return isInstalled ? toolchainOf(folder) : [program];
}

const unique = (paths: string[]): string[] => [...new Set(paths)];

/**
 * What the symlinks in these folders need in order to run, as pipx and uv install them. Nothing is given
 * from the `hidden` folders, or that is `shown` already.
 */
export function linkedPaths(
  folders: string[],
  { shown, hidden }: { shown: string[]; hidden: string[] },
): string[] {
  const targets = folders
    .filter((folder) => !systemPrograms.test(folder))
    .flatMap(linksIn)
    .flatMap(targetsOf);
  const programs = unique(targets)
    .flatMap(withInterpreter)
    .filter((program) => !shown.some((folder) => program.startsWith(`${folder}/`)));
  return unique(programs.flatMap(neededBy)).filter(
    (each) => existsSync(each) && !hidden.some((folder) => isInside(folder, realpathSync(each))),
  );
}
