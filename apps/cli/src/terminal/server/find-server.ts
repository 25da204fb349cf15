import envPaths from 'env-paths';
import { readServerFile } from '../../server-file.ts';
import { CommandError } from '../exit-codes.ts';
import type { Flags } from '../flags.ts';
import { parseOrigin, parseToken } from './addresses.ts';
import { connect, type Server } from './connect.ts';
import { readLogin } from './saved-login.ts';

/** A variable that is set to nothing counts as unset. */
export function readVariables(): { origin?: string; token?: string } {
  const [url, token] = [process.env.RUMO_URL?.trim(), process.env.RUMO_TOKEN?.trim()];
  return {
    origin: url ? parseOrigin(url) : undefined,
    token: token ? parseToken(token) : undefined,
  };
}

function savedServer(): Server | null {
  const login = readLogin();
  if (!login) return null;
  const advice = {
    unreachable:
      'Check that it is running. For another server run "rumo login URL", or for the one on this machine "rumo logout".',
    refused: `Run: rumo login ${login.origin}`,
  };
  return connect({ origin: login.origin, token: () => login.token, advice });
}

function howToStart(dataDir?: string): string {
  const serve = dataDir ? `rumo serve --data-dir "${dataDir}"` : 'rumo serve';
  return `To start one here, run this in another terminal: ${serve}\nTo use your team's, run: rumo login URL`;
}

function localServer(named?: string): Server | null {
  const dataDir = named ?? envPaths('rumo', { suffix: '' }).data;
  const address = readServerFile(dataDir);
  if (!address) return null;
  const token = (): string => {
    const current = readServerFile(dataDir);
    return (current?.origin === address.origin ? current : address).token;
  };
  return connect({
    ...address,
    token,
    advice: { unreachable: howToStart(named), refused: howToStart(named) },
  });
}

/** A token goes only to the address that it came with. A folder that is named outright comes before the saved login. */
export function findServer({ dataDir }: Flags): Server {
  const { origin, token } = readVariables();
  if (token) {
    if (!origin)
      throw new CommandError(
        'notReady',
        'RUMO_TOKEN is set without RUMO_URL. Set both, or neither.',
      );
    const advice = {
      unreachable: 'Check RUMO_URL, and that "rumo serve" is running there.',
      refused: `Correct RUMO_TOKEN, or unset it and run: rumo login ${origin}`,
    };
    return connect({ origin, token: () => token, advice });
  }

  const local = (): Server | null => localServer(dataDir);
  for (const find of dataDir ? [local] : [savedServer, local]) {
    const server = find();
    if (server && (!origin || [server.origin, server.publicOrigin].includes(origin))) return server;
  }
  throw new CommandError(
    'notReady',
    origin
      ? `There is no token for ${origin}. Set RUMO_TOKEN, or run: rumo login ${origin}`
      : `No Rumo server was found.\n${howToStart(dataDir)}`,
  );
}
