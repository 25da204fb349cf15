import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { connectToServer, type ServerAddress } from '@rumo/sandbox';

const tryAgainMs = 100;

/** The way into a sandbox takes every connection, so only an answer shows that something listens. */
async function answers(address: ServerAddress, signal: AbortSignal): Promise<boolean> {
  try {
    const socket = await connectToServer(address);
    const asking = request({ method: 'HEAD', createConnection: () => socket, signal });
    await once(asking.on('error', () => {}).end(), 'response').finally(() => socket.destroy());
    return true;
  } catch {
    return false;
  }
}

/** Says whether the server answered before `signal` aborted. */
export async function waitUntilListening(
  address: ServerAddress,
  signal: AbortSignal,
): Promise<boolean> {
  while (!signal.aborted) {
    if (await answers(address, signal)) return true;
    await setTimeout(tryAgainMs);
  }
  return false;
}
