import { once } from 'node:events';
import { createServer } from 'node:net';

/** A client that knows nothing of the contract, so that tests pin the routes as scripts see them. */
export function httpClient(origin, baseHeaders = {}) {
  async function send(method, route, body?, headers = {}) {
    const response = await fetch(`${origin}/api${route}`, {
      method,
      headers: {
        ...(body === undefined ? {} : { 'Content-Type': 'application/json' }),
        ...baseHeaders,
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: response.headers.get('Content-Type')?.includes('json')
        ? JSON.parse(text)
        : text || undefined,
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
