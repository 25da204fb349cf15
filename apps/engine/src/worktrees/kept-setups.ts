import { randomUUID } from 'node:crypto';
import { readdir, rename, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { copyWork, removeFolder, setupsPath, type WorkFolder } from '@rumo/git';
import type { ProjectJob } from './project-command.ts';

// Engines may share these folders. So each appears and goes by one rename, and is never written in between.

/** Tasks that began on different bases can each need their own for a while. */
const keptSetups = 3;
/** A copy that has been under way for this long belongs to an engine that died. */
const abandonedAfterMs = 60 * 60_000;
const unkeptPrefix = 'unkept-';

export function keptSetupPath({ dataDir, run }: ProjectJob, key: string): string {
  return path.join(setupsPath(dataDir, run.project.id), key);
}

function unkeptPathBeside(kept: string): string {
  return path.join(path.dirname(kept), unkeptPrefix + randomUUID());
}

export async function dropKeptSetup(kept: string): Promise<void> {
  const dropped = unkeptPathBeside(kept);
  // If it is not there, another engine has dropped it.
  await rename(kept, dropped).catch(() => null);
  await removeFolder(dropped);
}

async function dropOldSetups(parent: string): Promise<void> {
  const found = await Promise.all(
    (await readdir(parent)).map(async (name) => ({
      name,
      usedAt: (await stat(path.join(parent, name)).catch(() => null))?.mtimeMs ?? Date.now(),
    })),
  );
  const newestFirst = found.toSorted((a, b) => b.usedAt - a.usedAt);
  const kept = newestFirst.filter(({ name }) => !name.startsWith(unkeptPrefix));
  const abandoned = found.filter(
    ({ name, usedAt }) => name.startsWith(unkeptPrefix) && Date.now() - usedAt > abandonedAfterMs,
  );
  for (const { name } of [...kept.slice(keptSetups), ...abandoned])
    await dropKeptSetup(path.join(parent, name));
}

/** Failing to keep a setup costs only time, so it fails nothing. */
export async function keepSetup(
  job: ProjectJob,
  workFolder: WorkFolder,
  kept: string,
): Promise<void> {
  const draft = unkeptPathBeside(kept);
  try {
    await copyWork(workFolder.root, draft);
    await rename(draft, kept);
    await dropOldSetups(path.dirname(kept));
  } catch (error) {
    job.log.warn({ err: error }, "Could not keep a setup's result");
    await removeFolder(draft);
  }
}

/** Says whether there was one, and all of it has been copied. */
export async function copyKeptSetup(kept: string, workFolder: WorkFolder): Promise<boolean> {
  try {
    const { ino } = await stat(kept);
    await utimes(kept, new Date(), new Date());
    await copyWork(kept, workFolder.root);
    return (await stat(kept)).ino === ino;
  } catch {
    return false;
  }
}
