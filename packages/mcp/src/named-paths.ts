import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { installationOf, isInside } from '@rumo/sandbox';

/** These lead to other processes and to their sockets, which a read-only mount does not protect. */
const systemState = ['/proc', '/sys', '/dev', '/run'];

function mayBeShown(named: string, hidden: string[]): boolean {
  const real = realpathSync(named);
  const holds = (folder: string): boolean =>
    existsSync(folder) && isInside(real, realpathSync(folder));
  if ([...hidden, ...systemState].some((folder) => isInside(folder, real))) return false;
  if ([homedir(), tmpdir(), ...systemState].some(holds)) return false;
  // The sandbox covers a hidden folder at its own path, and not where a link would show it again.
  return real === path.resolve(named) || !hidden.some(holds);
}

/**
 * What a command line lets its server read: each folder that it names, and each file with what was
 * installed beside it. `hidden` holds real paths.
 */
export function namedPaths(words: string[], hidden: string[]): string[] {
  return words
    .map((word) => word.replace(/^--?[\w-]+=/, ''))
    .filter((word) => path.isAbsolute(word) && existsSync(word))
    .flatMap((named) => (statSync(named).isFile() ? [named, ...installationOf(named)] : [named]))
    .filter((each) => mayBeShown(each, hidden));
}
