import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { findUnreadableKeys } from '../connections/find-unreadable-keys.ts';
import type { Context } from '../platform/context.ts';
import { copyRepositories, readOutlines } from './copy-repositories.ts';
import { appendOnlyTables, EarlyCopy } from './early-copy.ts';
import { formatName, formatVersion, type Manifest, manifestEntry } from './format.ts';
import type { BackupJob } from './job.ts';
import { selectTables, type Table, worthKeeping } from './tables.ts';
import { takeSnapshot } from './take-snapshot.ts';

/** Writes every entry of an archive into the job's folder, while the server goes on working. */
export async function gatherBackup(ctx: Context, job: BackupJob): Promise<Manifest> {
  for (const name of ['tables', 'repositories']) await mkdir(path.join(job.folder, name));
  const kept = worthKeeping(await ctx.db.$queryRawUnsafe<Table[]>(selectTables));
  const early = kept.flatMap((table) => {
    const rules = appendOnlyTables[table.name];
    return rules ? [new EarlyCopy(table, rules, job)] : [];
  });
  for (const copy of early) await copy.catchUp(ctx.db, job.report);

  job.report('Copying the other tables');
  const before = await readOutlines(ctx, await ctx.db.project.findMany({ select: { id: true } }));
  const tables = kept.filter(({ name }) => !appendOnlyTables[name]);
  const { projects, ...snapshot } = await takeSnapshot(ctx, { tables, early, job });
  const repositories = await copyRepositories(ctx, { projects, before }, job);

  for (const name of await findUnreadableKeys(ctx)) {
    job.report(
      `The key of "${name}" was stored under another secret.key. To use it after a restore, copy that file into the data folder.`,
    );
  }

  const manifest: Manifest = {
    format: formatName,
    version: formatVersion,
    ...snapshot,
    tables: [...snapshot.tables, ...(await Promise.all(early.map((copy) => copy.finish())))],
    ...repositories,
    keyFingerprint: ctx.secrets.fingerprint,
  };
  await writeFile(path.join(job.folder, manifestEntry), `${JSON.stringify(manifest, null, 2)}\n`);
  return manifest;
}
