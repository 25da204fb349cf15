import { createServer, type ServerHttp2Stream } from 'node:http2';
import { pipeline } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { previewTunnelPath } from '@rumo/contract';
import { asSocket, connectToServer, type ServerAddress } from '@rumo/sandbox';
import { createWebSocketStream, WebSocket } from 'ws';
import { leaseHeaders } from '../server/remote-files.ts';
import type { PreviewJob } from './preview-job.ts';

const retryMs = 1000;
/** A proxy drops a WebSocket that is idle, and one that has died silently must be replaced. */
const pingEveryMs = 15_000;

async function pass(stream: ServerHttp2Stream, address: ServerAddress): Promise<void> {
  const socket = await connectToServer(address);
  pipeline(stream, socket, stream, () => socket.destroy());
  stream.respond();
}

/** Settles when the WebSocket has closed. */
function callIn(job: PreviewJob, address: ServerAddress, onReady: () => void): Promise<unknown> {
  const { apiUrl, preview, signal, log } = job;
  const headers = leaseHeaders(job, preview.fencingToken);
  const socket = new WebSocket(new URL(previewTunnelPath, apiUrl), {
    headers,
    handshakeTimeout: pingEveryMs,
  });
  const hangUp = (): void => socket.terminate();
  const server = createServer()
    .on('session', (session) => session.once('ping', onReady))
    .on('stream', (stream) => {
      stream.on('error', () => {});
      pass(stream, address).catch(() => stream.destroy());
    });

  let hasAnswered = true;
  const pinging = setInterval(() => {
    if (!hasAnswered) return hangUp();
    hasAnswered = false;
    if (socket.readyState === WebSocket.OPEN) socket.ping();
  }, pingEveryMs);
  signal.addEventListener('abort', hangUp);
  socket
    .on(
      'open',
      () =>
        void asSocket(createWebSocketStream(socket)).then(
          (carrier) => server.emit('connection', carrier),
          hangUp,
        ),
    )
    .on('pong', () => (hasAnswered = true))
    .on('error', (error) => log.debug({ err: error }, "A preview's tunnel broke"));
  return new Promise((resolve) => socket.on('close', resolve)).finally(() => {
    clearInterval(pinging);
    signal.removeEventListener('abort', hangUp);
  });
}

/** Lets the server's visitors reach a preview on this machine, until the job's signal aborts. Settles once they can. */
export function openTunnel(job: PreviewJob, address: ServerAddress): Promise<void> {
  const { signal } = job;
  async function keepOpen(onReady: () => void): Promise<void> {
    while (!signal.aborted) {
      await callIn(job, address, onReady);
      await setTimeout(retryMs, null, { signal }).catch(() => null);
    }
  }
  return new Promise((resolve, reject) => void keepOpen(resolve).then(resolve, reject));
}
