import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, open, rename } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import path from 'node:path';
import { hasNamespaces } from './platform.ts';
import type { Access, Sandbox } from './sandbox.ts';
import type { Shell } from './shell.ts';

/** On a sandbox's own loopback. Servers do not use it by custom, and the system never hands it out. */
const ownPort = 28_654;

/** How any of Rumo's processes reaches a server in a sandbox. */
export interface ServerAddress {
  socketFile: string;
  /** Where a sandbox has no loopback of its own, it is reached by this port instead. */
  sharedPort: number | null;
}

async function findFreePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/**
 * Opens a shell whose commands can be reached on `$PORT`. `socketFile` must be out of their sight, and
 * on the same disk as their home.
 */
export async function openServerShell(
  sandbox: Sandbox,
  access: Access,
  socketFile: string,
): Promise<{ shell: Shell; address: ServerAddress }> {
  const sharedPort = hasNamespaces ? null : await findFreePort();
  const port = sharedPort ?? ownPort;
  const inHome = path.join(access.home, `.rumo-${randomUUID()}`);
  const served = hasNamespaces ? { port, socketFile: inHome } : undefined;
  const shell = await sandbox.openShell(
    { ...access, env: { ...access.env, PORT: String(port) } },
    { isLoose: false, served },
  );
  try {
    // The supervisor listens before it takes an order. A socket works under a new name, so it is moved
    // away before any command could put a symlink to another socket in its place.
    const { exitCode, output } = await shell.start('true', {}).ended;
    if (exitCode !== 0) throw new Error(output);
    if (served) await rename(inHome, socketFile);
    return { shell, address: { socketFile, sharedPort } };
  } catch (error) {
    await shell.close();
    throw error;
  }
}

async function connected(socket: Socket): Promise<Socket> {
  await once(socket, 'connect');
  return socket;
}

export async function connectToServer({ socketFile, sharedPort }: ServerAddress): Promise<Socket> {
  if (sharedPort !== null) return connected(connect({ host: 'localhost', port: sharedPort }));
  // A socket's path may have only about a hundred bytes, and an open folder has a short one.
  const folder = await open(path.dirname(socketFile));
  try {
    return await connected(connect(`/proc/self/fd/${folder.fd}/${path.basename(socketFile)}`));
  } finally {
    // Waiting for this would leave the socket with nobody to hear of its errors.
    folder.close().catch(() => {});
  }
}

/** Takes the connections that `connectToServer` makes to `socketFile`, from whoever listened there before. */
export async function listenInPlaceOfServer(
  socketFile: string,
  onConnection: (socket: Socket) => void,
): Promise<Server> {
  await mkdir(path.dirname(socketFile), { recursive: true, mode: 0o700 });
  const folder = await open(path.dirname(socketFile));
  try {
    // Closing removes the name that it began with, which by then must not be its successor's.
    const draft = `/proc/self/fd/${folder.fd}/${randomUUID()}`;
    const server = createServer({ allowHalfOpen: true }, onConnection);
    await once(server.listen(draft), 'listening');
    await rename(draft, socketFile);
    return server;
  } finally {
    await folder.close();
  }
}
