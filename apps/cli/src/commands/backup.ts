import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { openArchive, StartupError } from '@rumo/api';
import { asAdmin } from '../as-admin.ts';
import { findRunningServer } from '../server-file.ts';
import { readSettings, type Settings } from '../settings.ts';
import { untilStopped } from '../until-stopped.ts';
import { createWhole } from './backup/create-whole.ts';
import { keysAfterBackup } from './backup/describe-keys.ts';
import { downloadArchive } from './backup/download-archive.ts';
import { blameFile } from './backup/file-faults.ts';

/** Otherwise a mistyped folder would become a new installation, and its empty archive would look like success. */
async function assertInstalled({ dataDir, databaseUrl }: Settings): Promise<void> {
  const sign = path.join(dataDir, databaseUrl ? '' : 'database');
  if (existsSync(sign) || (await findRunningServer(dataDir))) return;
  throw new StartupError(
    `There is no Rumo data in ${dataDir}. Check --data-dir and, for PostgreSQL, RUMO_DATABASE_URL.`,
  );
}

export async function backup(file: string, flags: { dataDir: string }): Promise<void> {
  const settings = readSettings(flags);
  await assertInstalled(settings);
  const stop = new AbortController();
  void untilStopped().then(() => stop.abort());

  const { manifest } = await createWhole(file, async (draft) => {
    await asAdmin(settings, (api) =>
      writeFile(draft, downloadArchive(api, stop.signal)).catch(blameFile('write', file)),
    );
    console.log('Checking the archive');
    return openArchive(draft);
  }).catch((error: unknown) => {
    throw stop.signal.aborted ? new StartupError('Stopped. No archive was written.') : error;
  });

  console.log(`\nThe backup is in ${file}`);
  console.log(keysAfterBackup(manifest.sealedKeys, settings.dataDir));
}
