import { readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { syncPath } from './durable-pglite.ts';

/** PGlite cannot open a folder that it was killed while creating, so it appears whole or not at all. */
export async function initialize(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  const database = await PGlite.create(draft);
  await database.close();

  for (const entry of readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    syncPath(path.join(draft, entry));
  }
  renameSync(draft, folder);
  syncPath(path.dirname(folder));
}
