import { writeFile } from 'node:fs/promises';
import { openArchive, StartupError } from '@rumo/api';
import { asAdmin } from '../as-admin.ts';
import { readSettings } from '../settings.ts';
import { untilStopped } from '../until-stopped.ts';
import { createWhole } from './backup/create-whole.ts';
import { keysAfterBackup } from './backup/describe-keys.ts';
import { downloadArchive } from './backup/download-archive.ts';
import { blameFile } from './backup/file-faults.ts';

export async function backup(file: string, flags: { dataDir: string }): Promise<void> {
  const settings = readSettings(flags);
  const stop = new AbortController();
  void untilStopped().then(() => stop.abort());

  const { manifest } = await createWhole(file, async (draft) => {
    await asAdmin(
      settings,
      (api) => writeFile(draft, downloadArchive(api, stop.signal)).catch(blameFile('write', file)),
      { asFound: true },
    );
    console.log('Checking the archive');
    return openArchive(draft);
  }).catch((error: unknown) => {
    throw stop.signal.aborted ? new StartupError('Stopped. No archive was written.') : error;
  });

  console.log(`\nThe backup is in ${file}`);
  console.log(keysAfterBackup(manifest.sealedKeys, settings.dataDir));
}
