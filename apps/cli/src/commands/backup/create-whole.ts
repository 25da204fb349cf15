import { randomUUID } from 'node:crypto';
import { link, lstat, open, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { StartupError } from '@rumo/api';
import { blameFile } from './file-faults.ts';

async function assertFree(file: string): Promise<void> {
  const stats = await lstat(file).catch(() => null);
  if (stats?.isDirectory() || file.endsWith(path.sep))
    throw new StartupError(`Cannot write ${file}: it is a folder. Give the name of a new file.`);
  if (stats) throw new StartupError(`${file} already exists. Give another name, or remove it.`);
}

async function sync(file: string): Promise<void> {
  const handle = await open(file);
  await handle.sync().finally(() => handle.close());
}

async function publish(draft: string, file: string): Promise<void> {
  await sync(draft);
  // Linking never overwrites. Some removable and network disks have no links, and can only rename.
  await link(draft, file).catch(async () => {
    await assertFree(file);
    await rename(draft, file);
  });
  // Nor can they all sync a folder.
  await sync(path.dirname(file)).catch(() => {});
}

/** Makes a new, owner-only file from what `fill` writes to a draft. It appears whole or not at all. */
export async function createWhole<Result>(
  file: string,
  fill: (draft: string) => Promise<Result>,
): Promise<Result> {
  await assertFree(file);
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  await writeFile(draft, '', { flag: 'wx', mode: 0o600 }).catch(blameFile('write', file));
  try {
    const result = await fill(draft);
    await publish(draft, file).catch(blameFile('write', file));
    return result;
  } finally {
    await rm(draft, { force: true });
  }
}
