import { openArchive, restoreBackup, StartupError } from '@rumo/api';
import { databaseOptions } from '../launch-api.ts';
import { findRunningServer } from '../server-file.ts';
import { readSettings } from '../settings.ts';
import { keysAfterRestore } from './backup/describe-keys.ts';
import { assertReadableFile, blameFile } from './backup/file-faults.ts';

export async function restore(
  file: string,
  flags: { dataDir: string; secretKey?: string },
): Promise<void> {
  const settings = readSettings(flags);
  const { dataDir } = settings;
  await assertReadableFile(file);
  if (flags.secretKey !== undefined) await assertReadableFile(flags.secretKey);
  if (await findRunningServer(dataDir))
    throw new StartupError(`Rumo is running on ${dataDir}. Stop it, or choose another --data-dir.`);

  console.log('Checking the archive');
  const archive = await openArchive(file).catch(blameFile('read', file));
  const { hasOldKey } = await restoreBackup({
    ...databaseOptions(settings),
    archive,
    secretKeyFile: flags.secretKey,
  });

  const { createdAt, sealedKeys } = archive.manifest;
  console.log(`\nThe backup of ${createdAt} is restored in ${dataDir}`);
  console.log('Passwords and API tokens work as before. Everyone has to sign in again.');
  console.log(keysAfterRestore(sealedKeys, dataDir, hasOldKey));
}
