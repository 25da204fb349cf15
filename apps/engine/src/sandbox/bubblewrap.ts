import { existsSync } from 'node:fs';
import { type Confine, shell } from './policy.ts';
import { isInside } from './readable-paths.ts';

/** Linux. The command gets an empty root with only the policy's paths in it, and namespaces of its own. */
export const confineWithBubblewrap: Confine = (policy, command) => {
  const bind = (flag: string, paths: string[]): string[] =>
    paths.flatMap((each) => [flag, each, each]);
  const masks = policy.hidden.filter(
    (each) => existsSync(each) && policy.readable.some((shown) => isInside(shown, each)),
  );
  return [
    'bwrap',
    ['--unshare-all', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'],
    policy.network ? ['--share-net'] : [],
    ['--dev', '/dev', '--proc', '/proc', '--tmpfs', '/tmp'],
    bind('--ro-bind-try', policy.readable),
    masks.flatMap((each) => ['--tmpfs', each]),
    bind('--bind', policy.writable),
    bind('--ro-bind', policy.readOnly),
    // To a server that runs as root, the kernel's settings would otherwise be writable.
    ['/', '/proc', ...masks].flatMap((each) => ['--remount-ro', each]),
    ['--chdir', policy.folder, '--', shell, '-c', command],
  ].flat();
};
