import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Duplex, pipeline } from 'node:stream';

/** A real socket that carries a stream's bytes. On any other kind of stream, Node's HTTP/2 can end the process. */
export async function asSocket(stream: Duplex): Promise<Socket> {
  stream.on('error', () => {});
  const folder = await mkdtemp(path.join(tmpdir(), 'rumo-'));
  const address = path.join(folder, 'socket');
  const server = createServer((far) => pipeline(stream, far, stream, () => stream.destroy()));
  try {
    await once(server.listen(address), 'listening');
    const near = connect(address);
    await Promise.all([once(near, 'connect'), once(server, 'connection')]);
    return near;
  } finally {
    server.close();
    await rm(folder, { recursive: true, force: true });
  }
}
