import { existsSync, readdirSync, readFileSync, statfsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { CommandLimits } from '@rumo/contract';
import { mib } from './notices.ts';

/** Reading /proc directly is several times cheaper than through Node's threads, so it pauses for the server instead. */
const readsBetweenPauses = 100;

export function canListProcesses(): boolean {
  return existsSync('/proc/thread-self/children');
}

/** A process can end at any moment, and its files go with it. */
function unlessEnded<Result>(read: () => Result, otherwise: Result): Result {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const readProc = (file: string): string => unlessEnded(() => readFileSync(file, 'latin1'), '');

/** Gives a process's id once for each of its threads, and then does so for all that it has started. */
async function* threadsUnder(root: number): AsyncGenerator<number> {
  const pids = new Set([root]);
  let reads = 0;
  for (const pid of pids) {
    for (const thread of unlessEnded(() => readdirSync(`/proc/${pid}/task`), [])) {
      yield pid;
      const children = readProc(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? [];
      for (const child of children) pids.add(Number(child));
      if ((reads += 1) % readsBetweenPauses === 0) await setImmediate();
    }
  }
}

export async function treeOf(root: number): Promise<number[]> {
  const pids = new Set<number>();
  for await (const pid of threadsUnder(root)) pids.add(pid);
  return [...pids];
}

function sumOf(reports: string[], fields: RegExp): number {
  const found = reports.flatMap((report) => [...report.matchAll(fields)]);
  return found.reduce((sum, [, kib]) => sum + Number(kib) * 1024, 0);
}

/** The files in a sandbox's own /tmp and /dev are memory. */
function bytesInMemoryFiles(statuses: Map<number, string>): number {
  // The sandbox's first process sees the machine's folders while it starts. Its second never does.
  const [pid] = [...statuses].find(([, status]) => /^NSpid:.*\d\t2$/m.test(status)) ?? [];
  if (pid === undefined) return 0;
  const bytesIn = (folder: string): number => {
    const { blocks, bfree, bsize } = statfsSync(`/proc/${pid}/root/${folder}`);
    return (blocks - bfree) * bsize;
  };
  return unlessEnded(() => bytesIn('tmp') + bytesIn('dev'), 0);
}

/** Measures a process with all that it has started. A program's own files do not count, since the system can drop them. */
export async function findPassedInTree(
  root: number,
  { memoryMib, processes }: CommandLimits,
  { hasOwnTmp }: { hasOwnTmp: boolean },
): Promise<'memoryMib' | 'processes' | null> {
  const statuses = new Map<number, string>();
  let threads = 0;
  for await (const pid of threadsUnder(root)) {
    if ((threads += 1) > processes) return 'processes';
    if (!statuses.has(pid)) statuses.set(pid, readProc(`/proc/${pid}/status`));
  }

  const files = hasOwnTmp ? bytesInMemoryFiles(statuses) : 0;
  // Shared memory is often one of those files.
  const isOver = (reports: string[], own: RegExp, shared: RegExp): boolean =>
    sumOf(reports, own) + Math.max(files, sumOf(reports, shared)) > memoryMib * mib;
  if (!isOver([...statuses.values()], /^(?:RssAnon|VmSwap):\s+(\d+)/gm, /^RssShmem:\s+(\d+)/gm))
    return null;

  // That counted a page again for each process that shares it. This is exact, but slow.
  const shares: string[] = [];
  for (const [pid, status] of statuses)
    shares.push(await readFile(`/proc/${pid}/smaps_rollup`, 'latin1').catch(() => status));
  const own = /^(?:Pss_Anon|SwapPss|RssAnon):\s+(\d+)/gm;
  return isOver(shares, own, /^Pss_Shmem:\s+(\d+)/gm) ? 'memoryMib' : null;
}
