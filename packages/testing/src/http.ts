import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';

function headersOf({ headersDistinct }) {
  return new Headers(
    Object.entries(headersDistinct).flatMap(([name, values]) => values.map((each) => [name, each])),
  );
}

/** A client that knows nothing of the contract, so that tests pin the routes as scripts see them. */
export function httpClient(origin, baseHeaders = {}) {
  async function send(method, route, body?, headers = {}) {
    const content = typeof body === 'string' ? body : JSON.stringify(body);
    const described = content !== undefined && {
      'Content-Type': 'application/json',
      'Content-Length': Buffer.byteLength(content),
    };
    // Tests mostly wait by asking again and again, and `fetch` takes over twice the processor for that.
    const response = await new Promise((resolve, reject) => {
      const options = { method, headers: { ...described, ...baseHeaders, ...headers } };
      request(`${origin}/api${route}`, options, resolve).on('error', reject).end(content);
    });
    const answer = await text(response);
    const isJson = response.headers['content-type']?.includes('json');
    return {
      status: response.statusCode,
      headers: headersOf(response),
      body: isJson ? JSON.parse(answer) : answer || undefined,
    };
  }

  /** For a step that is not what the test is about: gives the body, or throws. */
  async function must(method, route, body?, headers?) {
    const answer = await send(method, route, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${route}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  return {
    origin,
    headers: baseHeaders,
    send,
    must,
    get: (route) => send('GET', route),
    post: (route, body?, headers?) => send('POST', route, body, headers),
    patch: (route, body) => send('PATCH', route, body),
    put: (route, body) => send('PUT', route, body),
    delete: (route) => send('DELETE', route),
  };
}

export function bearer(token) {
  return { Authorization: `Bearer ${token}` };
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
