import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { eventually } from './eventually.ts';

/** A server for `node server.cjs`. It gives its files, shows a request at /echo, and greets a WebSocket with its cookies. */
export const previewServer = String.raw`
const fs = require('node:fs');
const cookies = ['own=1; Domain=localhost; Path=/', 'rumo.session_token=planted; Path=/', 'rumo.preview=planted; Path=/'];
require('node:http')
  .createServer(async (request, response) => {
    let body = '';
    for await (const chunk of request) body += chunk;
    const { url, headers } = request;
    // As open to other sites as a server can make itself.
    response.setHeader('Access-Control-Allow-Origin', headers.origin ?? '*');
    response.setHeader('Access-Control-Allow-Credentials', 'true');
    if (url === '/plant') return response.setHeader('Set-Cookie', cookies).setHeader('Clear-Site-Data', '"cache"').end();
    if (url.startsWith('/echo')) return response.end(JSON.stringify({ url, headers, body, pid: process.pid }));
    fs.readFile(url === '/' ? 'index.html' : '.' + url, (error, file) => response.writeHead(error ? 404 : 200).end(file));
  })
  .on('upgrade', ({ headers }, socket) => {
    const key = headers['sec-websocket-key'] + '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
    const accept = require('node:crypto').createHash('sha1').update(key).digest('base64');
    const lines = ['HTTP/1.1 101 OK', 'Upgrade: websocket', 'Connection: Upgrade', 'Sec-WebSocket-Accept: ' + accept];
    const greeting = 'Hello ' + (headers.cookie ?? '');
    socket.on('error', () => {}).write([...lines, ...cookies.map((each) => 'Set-Cookie: ' + each), '', ''].join('\r\n'));
    socket.write(Buffer.from([0x81, greeting.length, ...Buffer.from(greeting)]));
  })
  .listen(process.env.PORT, 'localhost', () => console.log('Listening'));
`;

/** Unlike a browser, Node does not know that a name under `localhost` is this machine. So this asks `server` for it. */
export async function visit(server, url, { headers = {}, method = 'GET', body = '' } = {}) {
  const { host, pathname, search } = new URL(url);
  const asking = request(server + pathname + search, { method, headers: { host, ...headers } });
  const [response] = await once(asking.end(body), 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

/** The preview of a task or a workstream, and the things that tests do to it most. */
export function previewHandle(client, subject) {
  const route = `${subject.route}/preview`;
  const read = async () => (await client.must('GET', route)).preview;
  return {
    route,
    read,
    start: () => client.must('POST', route),
    stop: () => client.must('DELETE', route),
    /** Waits for a status. A preview that ends in another way says why. */
    reaches: (status) =>
      eventually(async () => {
        const preview = await read();
        if (preview.status === status) return preview;
        if (!preview.isLive) throw new Error(`Ended: ${JSON.stringify(preview)}`);
        return null;
      }, `the status ${status}`),
    async visit(address, options = {}) {
      const url = new URL(address, (await read()).url);
      return visit(client.origin, url, { headers: client.headers, ...options });
    },
    async openSocket(headers) {
      const { host } = new URL((await read()).url);
      const socket = new WebSocket(client.origin, { headers: { host, ...headers } });
      const closed = new Promise((resolve) => socket.on('close', resolve));
      const [[answer], [greeting]] = await Promise.all([
        once(socket, 'upgrade'),
        once(socket, 'message'),
      ]);
      return { closed, headers: answer.headers, greeting: String(greeting) };
    },
  };
}

/** What a project's previews have in Rumo's data folder, as folders or as git knows them. */
export function previewLeftovers(dataDir, projectId) {
  const list = (...folder) => {
    const full = path.join(dataDir, ...folder);
    return existsSync(full) ? readdirSync(full) : [];
  };
  return [
    ...list('previews').filter((name) => name.startsWith(projectId)),
    ...list('repositories', `${projectId}.git`, 'worktrees').filter((name) =>
      name.startsWith('preview'),
    ),
  ];
}
