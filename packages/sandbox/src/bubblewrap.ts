import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Confine, Policy } from './policy.ts';
import { isInside } from './readable-paths.ts';

type Mount = [flag: string, ...paths: string[]];

const bareDevices = ['/dev/null', '/dev/urandom'].flatMap((each) => ['--dev-bind', each, each]);

function isBelowOneOf(folders: Set<string>, file: string): boolean {
  const parent = path.dirname(file);
  return parent !== file && (folders.has(parent) || isBelowOneOf(folders, parent));
}

function mountsOf({ readable, hidden, writable, readOnly, aliases = {} }: Policy): {
  mounts: Mount[];
  masks: string[];
} {
  const bind = (flag: string, paths: string[]): Mount[] => paths.map((each) => [flag, each, each]);
  const bindAliases = (flag: string, paths: string[]): Mount[] =>
    Object.entries(aliases).flatMap(([alias, folder]) =>
      paths
        .filter((each) => isInside(folder, each))
        .map((each): Mount => [flag, each, path.join(alias, path.relative(folder, each))]),
    );
  const masks = hidden.filter(
    (each) => existsSync(each) && readable.some((folder) => isInside(folder, each)),
  );
  const distinct = new Set(readable);
  const shown = [...distinct].filter(
    (each) => !isBelowOneOf(distinct, each) || masks.some((mask) => isInside(mask, each)),
  );
  const mounts = [
    ...bind('--ro-bind-try', shown),
    ...masks.map((each): Mount => ['--tmpfs', each]),
    ...bind('--bind', writable),
    ...bind('--ro-bind', readOnly),
    ...bindAliases('--bind', writable),
    ...bindAliases('--ro-bind', readOnly),
  ];
  // What is said of a path holds over what is said of the folders around it.
  return { mounts: mounts.toSorted(([, a = ''], [, b = '']) => a.length - b.length), masks };
}

/** Linux. The program gets an empty root with only the policy's paths in it, and namespaces of its own. */
export const confineWithBubblewrap: Confine = (policy, argv) => {
  const { mounts, masks } = mountsOf(policy);
  return [
    ['bwrap', '--unshare-all', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'],
    policy.network ? ['--share-net'] : [],
    policy.isBare ? bareDevices : ['--dev', '/dev', '--proc', '/proc', '--tmpfs', '/tmp'],
    ...mounts,
    // To a server that runs as root, the kernel's settings in /proc would otherwise be writable.
    ...['/', ...(policy.isBare ? [] : ['/proc']), ...masks].map((each) => ['--remount-ro', each]),
    ['--chdir', policy.folder, '--', ...argv],
  ].flat();
};
