import { release } from 'node:os';
import type { CommandLimits, LimitMeans } from '@rumo/contract';
import { givenCgroup } from './given-cgroup.ts';
import { mib } from './notices.ts';
import { canListProcesses } from './process-tree.ts';

/** The resource limit on processes binds everyone but root. Before Linux 5.14 it counted all of the account's, not one sandbox's. */
function canLimitProcesses(): boolean {
  return process.getuid?.() !== 0 && release().localeCompare('5.14', 'en', { numeric: true }) >= 0;
}

/** How this process limits commands. If it has been given a cgroup, the first call moves it to its place in there. */
export async function findLimitMeans(): Promise<LimitMeans> {
  if ((await givenCgroup()) !== null) return 'cgroup';
  if (!canListProcesses()) return 'disk_only';
  return canLimitProcesses() ? 'resource_limits' : 'measuring';
}

/**
 * Runs `argv` under resource limits that it cannot raise. They hold between two measurements.
 *
 * There is none on memory, since those count what a program reserves and not what it uses: an idle Bun
 * reserves 6 GB of data, and a program built with a sanitizer or a race detector reserves terabytes.
 */
export function withResourceLimits(
  argv: string[],
  { diskMib, processes }: CommandLimits,
  { countsProcesses }: { countsProcesses: boolean },
): string[] {
  // It is higher than the limit so that a measurement can see that passed. Shells disagree on its letter.
  const onProcesses = `ulimit -u ${processes * 2} || ulimit -p ${processes * 2};`;
  const onFiles = `ulimit -f ${(diskMib * mib) / 512};`;
  // Where this fails, Rumo itself is under a lower limit already.
  const script = `{ ${onFiles} ${countsProcesses ? onProcesses : ''} } 2>/dev/null; exec "$@"`;
  return ['/bin/sh', '-c', script, 'sh', ...argv];
}
