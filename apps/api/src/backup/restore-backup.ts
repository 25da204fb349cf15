import { mkdir } from 'node:fs/promises';
import { clonePath, rebuildClone, removeFolder } from '@rumo/git';
import type { PoolClient } from 'pg';
import {
  applyMigrations,
  findPending,
  type Migration,
  readMigrations,
  withSchemaLock,
} from '../platform/database/migrate.ts';
import { type DatabaseOptions, openStore } from '../platform/database/open-database.ts';
import { StartupError } from '../platform/errors.ts';
import { installKey } from '../platform/secrets.ts';
import { checkTarget } from './check-target.ts';
import { findOldKey } from './find-old-key.ts';
import { packEntry } from './format.ts';
import { loadTables } from './load-tables.ts';
import type { Archive } from './open-archive.ts';
import { beginRestore, endRestore } from './restore-mark.ts';

interface RestoreOptions extends Omit<DatabaseOptions, 'migrations'> {
  archive: Archive;
  migrationsDir: string;
  secretKeyFile?: string;
}

interface Restore extends RestoreOptions {
  migrations: Migration[];
  /** Those of them that the archive's rows have not been through. */
  pending: Migration[];
  oldKey: string | null;
}

/** The cause is a disk, a database or git, and its own words say best what to put right. */
function unfinished(cause: unknown): StartupError {
  // What PGlite's file system throws is no Error, and has no words.
  const words =
    cause instanceof Error
      ? cause.message
      : 'the database could not be written; the disk may be full';
  return new StartupError(
    `The restore did not finish (${words}). Put that right, and run it again.`,
    { cause },
  );
}

async function fillTarget(client: PoolClient, restore: Restore): Promise<void> {
  const { archive, dataDir, migrations, pending, oldKey, report } = restore;
  const { repositories, deletedProjects } = archive.manifest;
  for (const leftover of await checkTarget(client, restore)) await removeFolder(leftover);
  const clones = repositories.map(({ projectId }) => clonePath(dataDir, projectId));
  await beginRestore(client, { migrations, clones });

  // Rows go into the schema that they came from. Then the migrations, which know how, bring them up to date.
  await applyMigrations(
    client,
    migrations.filter((migration) => !pending.includes(migration)),
  );
  await loadTables(client, archive, report);
  await applyMigrations(client, migrations, report);
  await client.query('DELETE FROM projects WHERE id = ANY($1)', [deletedProjects]);

  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  for (const [index, { projectId, ...outline }] of repositories.entries()) {
    report(`Rebuilding repository ${index + 1} of ${repositories.length}`);
    await rebuildClone(clonePath(dataDir, projectId), outline, archive.read(packEntry(projectId)));
  }
  if (oldKey !== null) installKey(dataDir, oldKey);
  await endRestore(client);
}

/** Reads an archive into an empty installation, and says whether that has the key to its stored keys. */
export async function restoreBackup(options: RestoreOptions): Promise<{ hasOldKey: boolean }> {
  const { archive, dataDir, databaseUrl } = options;
  const migrations = await readMigrations(options.migrationsDir);
  const pending = findPending(migrations, archive.manifest.migrations, 'archive');
  const oldKey = findOldKey(archive.manifest, options);

  try {
    if (!databaseUrl) await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const store = await openStore(options);
    await withSchemaLock(store.pool, (client) =>
      fillTarget(client, { ...options, migrations, pending, oldKey }),
    ).finally(() => store.close());
  } catch (error) {
    throw error instanceof StartupError ? error : unfinished(error);
  }
  return { hasOldKey: oldKey !== null };
}
