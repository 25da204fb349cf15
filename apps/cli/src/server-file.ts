import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type ApiClient, createClient, endpoints } from '@rumo/contract';
import { z } from 'zod';

const serverFile = z.object({ origin: z.url(), token: z.string() });

function fileIn(dataDir: string): string {
  return path.join(dataDir, 'server.json');
}

/** Tells other commands how to reach this server. Returns the function that takes the notice down. */
export async function postServerFile(
  dataDir: string,
  server: z.output<typeof serverFile>,
): Promise<() => Promise<void>> {
  const [file, text] = [fileIn(dataDir), JSON.stringify(server)];
  await writeFile(file, text, { mode: 0o600 });
  return async () => {
    // On PostgreSQL, a server that started later may have put up its own.
    if ((await readFile(file, 'utf8').catch(() => null)) === text) await rm(file);
  };
}

/** An admin's client for the server that holds the folder. A crash leaves the file behind, so it is tried first. */
export async function findRunningServer(dataDir: string): Promise<ApiClient | null> {
  try {
    const api = createClient(
      endpoints,
      serverFile.parse(JSON.parse(await readFile(fileIn(dataDir), 'utf8'))),
    );
    await api('getMe', { signal: AbortSignal.timeout(5000) });
    return api;
  } catch {
    return null;
  }
}
