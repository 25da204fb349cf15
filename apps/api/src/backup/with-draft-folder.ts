import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';

const prefix = '.backup-draft-';
const abandonedAfterMs = 12 * 60 * 60_000;

const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** A server that was killed leaves its draft. A recent one may be another backup's, so it stays. */
async function removeAbandoned(dataDir: string): Promise<void> {
  for (const name of await readdir(dataDir)) {
    if (!name.startsWith(prefix)) continue;
    const folder = path.join(dataDir, name);
    const stats = await stat(folder).catch(() => null);
    if (stats && Date.now() - stats.mtimeMs > abandonedAfterMs) await remove(folder);
  }
}

/** Lends an owner-only folder. It is in the data folder, since the system's temporary one may be small. */
export async function withDraftFolder(
  dataDir: string,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  await removeAbandoned(dataDir);
  const folder = await mkdtemp(path.join(dataDir, prefix));
  await work(folder).finally(() => remove(folder));
}
