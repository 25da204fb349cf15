import { fileURLToPath } from 'node:url';
import { type ApiOptions, randomToken, type RunningApi, startApi } from '@rumo/api';
import type { Settings } from './settings.ts';

function besideBundle(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** What opening the database takes, from the built bundle. */
export function databaseOptions({
  dataDir,
  databaseUrl,
  log,
}: Settings): Pick<
  ApiOptions,
  'dataDir' | 'databaseUrl' | 'log' | 'workerFile' | 'migrationsDir' | 'report' | 'onFatal'
> {
  return {
    dataDir,
    databaseUrl,
    log,
    workerFile: besideBundle('database-worker.js'),
    migrationsDir: besideBundle('migrations'),
    report: (step) => console.log(step),
    onFatal(error) {
      log.fatal({ err: error }, 'The embedded database can no longer be used');
      process.exit(1);
    },
  };
}

/** Starts the API from the built bundle, with an admin token that lasts as long as this process. */
export async function launchApi(
  settings: Settings,
  options: Pick<ApiOptions, 'host' | 'port' | 'asFound'>,
): Promise<{ api: RunningApi; token: string }> {
  const token = randomToken();
  const api = await startApi({
    ...settings,
    ...databaseOptions(settings),
    ...options,
    adminTokens: settings.adminToken ? [token, settings.adminToken] : [token],
    exampleDir: besideBundle('example'),
    webDir: besideBundle('web'),
  });
  return { api, token };
}
