import { once } from 'node:events';
import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true });

/** A POST if there is a body, else a GET. `fetch` takes longer than a server does, and would hide differences. */
export async function send({ origin, headers }, route, body?) {
  const sent = request(`${origin}/api${route}`, {
    agent,
    method: body ? 'POST' : 'GET',
    headers: { ...headers, 'Content-Type': 'application/json' },
  }).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  await once(response.resume(), 'end');
  if (response.statusCode >= 300) throw new Error(`${route} got ${response.statusCode}`);
}
