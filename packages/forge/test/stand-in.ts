import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

class Reply {
  constructor(status, body, headers) {
    Object.assign(this, { status, body, headers });
  }
}

/** An answer other than a plain 200. A string is sent as text, and anything else as JSON. */
export const reply = (status, body = '', headers = {}) => new Reply(status, body, headers);

/** Gives a list a page at a time, with a link to the next, as GitHub and GitLab both do. */
function pageOf(list, url) {
  const page = Number(url.searchParams.get('page') ?? 1);
  const length = Number(url.searchParams.get('per_page') ?? 20);
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  const headers = list.length > page * length ? { link: `<${next.href}>; rel="next"` } : {};
  return reply(200, list.slice((page - 1) * length, page * length), headers);
}

/**
 * A forge on loopback that lasts for one test. `routes` maps a request such as `GET /user` to
 * its answer, or to a function that gives it. `exchanges` holds all that was asked and answered.
 */
export async function startStandIn(routes = {}) {
  const exchanges = [];
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, origin);
    const sent = await text(incoming);
    const request = { method, url, headers, body: sent ? JSON.parse(sent) : undefined };

    const route = routes[`${method} ${url.pathname}`] ?? reply(404, { message: 'Not Found' });
    let answer = typeof route === 'function' ? await route(request) : route;
    if (Array.isArray(answer)) answer = pageOf(answer, url);
    if (!(answer instanceof Reply)) answer = reply(200, answer);

    const isText = typeof answer.body === 'string';
    const content = isText ? answer.body : JSON.stringify(answer.body);
    const etag = `W/"${createHash('sha1').update(content).digest('hex')}"`;
    const status = answer.status === 200 && headers['if-none-match'] === etag ? 304 : answer.status;
    exchanges.push({ ...request, status, answer: answer.body });
    const type = isText ? 'text/plain' : 'application/json';
    outgoing.writeHead(status, { 'content-type': type, etag, ...answer.headers }).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { origin, routes, exchanges };
}

/** Each test has its own, since what a forge has said is remembered by token. */
export const madeUpToken = () => `made-up-${crypto.randomUUID()}`;

export const writesTo = ({ exchanges }) =>
  exchanges.filter(({ method }) => method !== 'GET').map(({ body }) => body);
