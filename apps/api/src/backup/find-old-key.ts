import { existsSync } from 'node:fs';
import { StartupError } from '../platform/errors.ts';
import { fingerprintOf, keyFileIn, readKeyFile } from '../platform/secrets.ts';
import type { Manifest } from './format.ts';

/** The key that an archive's stored keys are sealed with: from the given file, or else the data folder's own. */
export function findOldKey(
  { keyFingerprint }: Manifest,
  { dataDir, secretKeyFile }: { dataDir: string; secretKeyFile?: string },
): string | null {
  const file = secretKeyFile ?? keyFileIn(dataDir);
  const key = existsSync(file) ? readKeyFile(file) : null;
  if (key !== null && fingerprintOf(key) === keyFingerprint) return key;
  if (secretKeyFile === undefined) return null;
  throw new StartupError(
    `${file} is not the secret.key of the installation that this archive is from. Give that one, or leave out --secret-key.`,
  );
}
