import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { refuse, scripting } from '../model-server.ts';
import { anthropic } from './anthropic.ts';
import * as chatProviders from './chat-completions.ts';
import { openai } from './responses.ts';
import { checkCalls, Refusal } from './rules.ts';

const providers = { anthropic, openai, ...chatProviders };
export const strictProviders = Object.keys(providers);

/** An HTTP server on loopback. */
export async function serve(handler, host = '127.0.0.1') {
  const server = createServer(handler);
  await once(server.listen(0, host), 'listening');
  return {
    server,
    url: `http://${host}:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Writes server-sent events, and leaves the response open. */
export function sendEvents(response, events) {
  if (!response.headersSent) response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  const frames = events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
  );
  response.write(frames.join(''));
  return response;
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
  response.end(JSON.stringify(body));
}

/**
 * Takes the same scripts as `startModelServer`, but refuses what the provider of this name would, in
 * its words. Its model always reasons. Give `connection` to `connect`.
 */
export async function startStrictProvider(name, options = {}) {
  const provider = providers[name](options);
  const pages = { '/v1/models': { data: [{ id: provider.model }] }, ...provider.pages };
  const [bodies, refusals] = [[], []];
  let answerTo = async (_request) => refuse(400, 'There is no script');

  async function answer(body) {
    const request = provider.toChat(body);
    try {
      checkCalls(request.messages);
      provider.check(body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.message);
      return refuse(400, error.message);
    }
    bodies.push(body);
    return answerTo(provider.cut?.(request) ?? request);
  }

  const { url, close } = await serve(async (request, response) => {
    const { pathname } = new URL(request.url, url);
    if (pathname !== provider.path)
      return sendJson(response, pages[pathname] ? 200 : 404, pages[pathname] ?? {});
    const body = await json(request);
    const { error, status, retryAfter, ...reply } = await answer(body);
    if (error)
      return sendJson(response, status, provider.errorBody(error.message), {
        'Retry-After': retryAfter ?? 0,
      });
    const whole = { reasoning: 'Let me think.', content: '', toolCalls: [], ...reply };
    sendEvents(response, provider.stream(body, whole)).end();
  });

  return {
    url,
    connection: { type: provider.type, baseUrl: `${url}/v1`, model: provider.model },
    ...scripting((respond) => {
      answerTo = respond;
      bodies.length = 0;
      refusals.length = 0;
    }),
    /** Since the last script: the requests that kept the rules, as they were sent, and why the others did not. */
    bodies,
    refusals,
    close,
  };
}
