import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { limits } from '@rumo/contract';
import {
  clonesPath,
  listUntouchedPreviews,
  logsPath,
  previewFolderOf,
  removeProjectFiles,
  removeWorkFolder,
  removeWorktrees,
  workPath,
} from '@rumo/git';
import { answerWithinMs } from './patience.ts';
import type { ServerLink } from './server-files.ts';

/** The server has each log. A copy here only spares running the same check again. */
const logsKeptMs = 24 * 60 * 60_000;
const previewsUntouchedMs = 60_000;

const list = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

async function idsIn(folder: string): Promise<string[]> {
  const ids = (await list(folder)).flatMap((name) => /^[\da-f]{8}-[\da-f-]{27}/.exec(name) ?? []);
  return [...new Set(ids)];
}

async function removeOldLogs(folder: string): Promise<void> {
  for (const name of await list(folder)) {
    const file = path.join(folder, name);
    const found = await stat(file).catch(() => null);
    if (found && Date.now() - found.mtimeMs > logsKeptMs) await rm(file, { force: true });
  }
}

/** Removes from an engine's own folder what has been deleted on the server, has moved to another engine, or a crash has left. */
export async function sweepFolder({ api, dataDir }: ServerLink, engineId: string): Promise<void> {
  async function findUnneeded(all: string[]): Promise<string[]> {
    const body = { ids: all.slice(0, limits.idsAtOnce) };
    if (all.length === 0) return [];
    const signal = AbortSignal.timeout(answerWithinMs);
    return (await api('findUnneeded', { params: { engineId }, body, signal })).ids;
  }

  for (const projectId of await findUnneeded(await idsIn(clonesPath(dataDir))))
    await removeProjectFiles(dataDir, projectId);
  for (const projectId of await idsIn(clonesPath(dataDir))) {
    for (const taskId of await findUnneeded(await idsIn(workPath(dataDir, projectId))))
      await removeWorktrees(dataDir, { projectId, taskId });
    await removeOldLogs(logsPath(dataDir, projectId));
  }
  for (const preview of await listUntouchedPreviews(dataDir, previewsUntouchedMs))
    await removeWorkFolder(previewFolderOf(dataDir, preview));
}
