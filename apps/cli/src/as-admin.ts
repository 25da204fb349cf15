import { existsSync } from 'node:fs';
import path from 'node:path';
import { NoDataError } from '@rumo/api';
import { type ApiClient, createClient, endpoints } from '@rumo/contract';
import { launchApi } from './launch-api.ts';
import { noticingOlderServer } from './older-server.ts';
import { findRunningServer } from './server-file.ts';
import type { Settings } from './settings.ts';

type Work = (api: ApiClient) => Promise<void>;

/** Otherwise a mistyped folder would become a new installation, and its empty archive would look like success. */
function assertInstalled({ dataDir, databaseUrl }: Settings): void {
  if (existsSync(path.join(dataDir, databaseUrl ? '' : 'database'))) return;
  throw new NoDataError(
    `There is no Rumo data in ${dataDir}. Check --data-dir and, for PostgreSQL, RUMO_DATABASE_URL.`,
  );
}

/**
 * The embedded database admits one process, so a command goes through the running server, or briefly is
 * one. With `asFound` it then neither makes nor upgrades a database.
 */
export async function asAdmin(
  settings: Settings,
  work: Work,
  { asFound = false } = {},
): Promise<void> {
  const running = await findRunningServer(settings.dataDir);
  if (running) return work(noticingOlderServer(running));

  if (asFound) assertInstalled(settings);
  // That server's requests and warnings would only repeat what the command says itself.
  if (!settings.log.isLevelEnabled('debug')) settings.log.level = 'error';
  const { api, token } = await launchApi(settings, { host: '127.0.0.1', port: 0, asFound });
  try {
    await work(createClient(endpoints, { origin: api.url, token }));
  } finally {
    await api.close();
  }
}
