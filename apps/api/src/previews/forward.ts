import {
  type ClientRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request as sendRequest,
  type ServerResponse,
} from 'node:http';
import type { Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { confineCookies, withoutRumosCookies } from './cookies.ts';

// Every header passes through here in both directions, those that open a WebSocket too.

/** A connection to the preview's server, for one visitor's request. */
export interface Upstream {
  socket: Socket;
  /** Whether `Authorization` holds a token of Rumo's. */
  sentToken: boolean;
}

const ofOneConnection = ['connection', 'keep-alive', 'proxy-authorization', 'upgrade'];

function without(headers: IncomingHttpHeaders, names: string[]): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));
}

function ask(
  { method, url, headers }: IncomingMessage,
  { socket, sentToken }: Upstream,
  connection: OutgoingHttpHeaders,
): ClientRequest {
  const cookie = withoutRumosCookies(headers.cookie);
  const withheld = [...ofOneConnection, 'cookie', ...(sentToken ? ['authorization'] : [])];
  return sendRequest({
    method,
    path: url,
    headers: { ...without(headers, withheld), ...(cookie && { cookie }), ...connection },
    createConnection: () => socket,
  });
}

function headersOf({ headers }: IncomingMessage): OutgoingHttpHeaders {
  return {
    // Clear-Site-Data reaches the cookies of neighbouring hosts.
    ...without(headers, [...ofOneConnection, 'transfer-encoding', 'clear-site-data']),
    'set-cookie': confineCookies(headers['set-cookie'] ?? []),
    // A cache in front of Rumo would show it to people who were never let in.
    'cache-control': ['private', headers['cache-control'] ?? []].flat().join(', '),
    // A comma begins a second policy, and a browser holds the page to both.
    'content-security-policy': [headers['content-security-policy'] ?? [], "frame-ancestors 'self'"]
      .flat()
      .join(', '),
    'cross-origin-resource-policy': 'same-origin',
  };
}

function answerTo(
  asking: ClientRequest,
  event: 'response' | 'upgrade',
): Promise<[IncomingMessage, Socket, Buffer]> {
  return new Promise((resolve, reject) => {
    asking.on(event, (...answer: [IncomingMessage, Socket, Buffer]) => resolve(answer));
    asking.on('error', reject).on('close', () => reject(new Error('The server hung up')));
  });
}

/** Rejects if the server gives no answer that can be passed on. */
export async function forwardRequest(
  request: IncomingMessage,
  response: ServerResponse,
  upstream: Upstream,
): Promise<void> {
  const asking = ask(request, upstream, { connection: 'close' });
  request.pipe(asking);
  const [answer] = await answerTo(asking, 'response');
  response.writeHead(answer.statusCode ?? 502, headersOf(answer)).flushHeaders();
  pipeline(answer, response, () => {});
}

/** Rejects if the server does not take the WebSocket. */
export async function forwardUpgrade(
  request: IncomingMessage,
  stream: Duplex,
  upstream: Upstream,
): Promise<void> {
  const asking = ask(request, upstream, { connection: 'Upgrade', upgrade: 'websocket' });
  asking.on('response', () => asking.destroy()).end();
  const [answer, socket, head] = await answerTo(asking, 'upgrade');
  const headers = { ...headersOf(answer), connection: 'Upgrade', upgrade: 'websocket' };
  const lines = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value) => `${name}: ${value}\r\n`),
  );
  stream.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
  stream.write(head);
  pipeline(stream, socket, stream, () => stream.destroy());
}
