import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { StartupError } from '../../errors.ts';

const staleMs = 3000;
const retryMs = 200;

const holderRecord = z.object({ pid: z.int().positive(), host: z.string(), since: z.number() });
type Holder = z.output<typeof holderRecord>;

function readHolder(file: string): Promise<Holder | null> {
  return readFile(file, 'utf8')
    .then((text) => holderRecord.parse(JSON.parse(text)))
    .catch(() => null);
}

/** A paused process lets its lock go stale, yet would write again on waking. */
function isRunningHere({ pid, host, since }: Holder): boolean {
  const bootedAt = Date.now() - uptime() * 1000;
  if (host !== hostname() || since < bootedAt || pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * PGlite does not lock its folder, and a second process would silently lose the first one's writes.
 * Returns the function that unlocks. The lock of a crashed process goes stale in seconds.
 */
export async function lockFolder(
  folder: string,
  onLost: (error: Error) => void,
): Promise<() => Promise<void>> {
  const holderFile = `${folder}.holder`;
  const holder = await readHolder(holderFile);
  const inUse = new StartupError(
    `${holder ? `Process ${holder.pid} on ${holder.host}` : 'Another process'} is using the database in ${folder}. Stop that Rumo, or choose another --data-dir.`,
  );
  if (holder && isRunningHere(holder) && existsSync(`${folder}.lock`)) throw inUse;

  const release = await lockfile
    .lock(folder, {
      realpath: false,
      stale: staleMs,
      update: 1000,
      // The library's first timestamp may lie a second in the future.
      retries: { retries: (staleMs + 2000) / retryMs, factor: 1, minTimeout: retryMs },
      onCompromised: onLost,
    })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'ELOCKED' ? inUse : error;
    });

  const self: Holder = { pid: process.pid, host: hostname(), since: Date.now() };
  await writeFile(holderFile, JSON.stringify(self));
  return async () => {
    await rm(holderFile, { force: true });
    await release();
  };
}
