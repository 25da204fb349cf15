import { readFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ApiClient } from '@rumo/contract';
import { clientFor } from './client.ts';

export interface ServerAddress {
  origin: string;
  token: string;
  /** Where people open it, if that is elsewhere. */
  publicOrigin?: string;
}

function fileIn(dataDir: string): string {
  return path.join(dataDir, 'server.json');
}

/** Tells other commands how to reach this server. Returns the function that takes the notice down. */
export async function postServerFile(
  dataDir: string,
  server: ServerAddress,
): Promise<() => Promise<void>> {
  const [file, text] = [fileIn(dataDir), JSON.stringify(server)];
  await writeFile(file, text, { mode: 0o600 });
  return async () => {
    // On PostgreSQL, a server that started later may have put up its own.
    if ((await readFile(file, 'utf8').catch(() => null)) === text) await rm(file);
  };
}

/** Gives `null` for a file that is missing or damaged. It is checked by hand, since zod takes longer to load than a client to run. */
export function readAddress(file: string): ServerAddress | null {
  try {
    const saved = JSON.parse(readFileSync(file, 'utf8')) as Partial<ServerAddress>;
    const { origin = '', token, publicOrigin } = saved;
    return URL.canParse(origin) && typeof token === 'string'
      ? { origin, token, publicOrigin }
      : null;
  } catch {
    return null;
  }
}

export function readServerFile(dataDir: string): ServerAddress | null {
  return readAddress(fileIn(dataDir));
}

/** An admin's client for the server that holds the folder. A crash leaves the file behind, so it is tried first. */
export async function findRunningServer(dataDir: string): Promise<ApiClient | null> {
  const address = readServerFile(dataDir);
  if (!address) return null;
  const api = clientFor(address);
  return api('getMe', { signal: AbortSignal.timeout(5000) }).then(
    () => api,
    () => null,
  );
}
