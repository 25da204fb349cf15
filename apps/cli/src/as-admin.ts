import { type ApiClient, createClient, endpoints } from '@rumo/contract';
import { launchApi } from './launch-api.ts';
import { findRunningServer } from './server-file.ts';
import type { Settings } from './settings.ts';

/** The embedded database admits one process, so a command goes through the running server, or briefly is one. */
export async function asAdmin(
  settings: Settings,
  work: (api: ApiClient) => Promise<void>,
): Promise<void> {
  const running = await findRunningServer(settings.dataDir);
  if (running) return work(running);

  // That server's requests and warnings would only repeat what the command says itself.
  if (!settings.log.isLevelEnabled('debug')) settings.log.level = 'error';
  const { api, token } = await launchApi(settings, { host: '127.0.0.1', port: 0 });
  try {
    await work(createClient(endpoints, { origin: api.url, token }));
  } finally {
    await api.close();
  }
}
