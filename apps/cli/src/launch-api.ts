import { fileURLToPath } from 'node:url';
import { randomToken, type RunningApi, startApi } from '@rumo/api';
import type { Settings } from './settings.ts';

function besideBundle(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** Starts the API from the built bundle, with an admin token that lasts as long as this process. */
export async function launchApi(
  settings: Settings,
  address: { host: string; port: number },
): Promise<{ api: RunningApi; token: string }> {
  const token = randomToken();
  const api = await startApi({
    ...settings,
    ...address,
    adminTokens: settings.adminToken ? [token, settings.adminToken] : [token],
    workerFile: besideBundle('database-worker.js'),
    migrationsDir: besideBundle('migrations'),
    exampleDir: besideBundle('example'),
    webDir: besideBundle('web'),
    report: (step) => console.log(step),
    onFatal(error) {
      settings.log.fatal({ err: error }, 'The embedded database can no longer be used');
      process.exit(1);
    },
  });
  return { api, token };
}
