import { connect } from 'node:net';
import { serve } from '@rumo/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { fetchWith } from './http.ts';

const answer = (_request, response) => response.end('Hello');
// Linux answers on all of 127.0.0.0/8, and only 127.0.0.1 counts as this machine.
const [local, remote] = [await serve(answer), await serve(answer, '127.0.0.2')];
afterAll(() => [local, remote].forEach(({ close }) => close()));

/** Fetches with these variables pointing at a proxy, and gives the hosts that the proxy was asked for. */
async function proxied(url, variable, more = {}) {
  const asked = [];
  const proxy = await serve((request, response) => {
    asked.push(new URL(request.url).host);
    answer(request, response);
  });
  onTestFinished(proxy.close);
  proxy.server.on('connect', (request, socket) => {
    asked.push(request.url);
    const upstream = connect(Number(new URL(remote.url).port), '127.0.0.2');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const end of [socket, upstream]) end.on('error', () => {});
    socket.pipe(upstream).pipe(socket);
  });
  const text = await fetchWith({ [variable]: proxy.url, ...more })(url).then(
    (response) => response.text(),
    () => null,
  );
  return { asked, text };
}

const { host } = new URL(remote.url);

test('a call goes through the proxy that is named for its scheme', async () => {
  expect(await proxied(remote.url, 'HTTP_PROXY')).toEqual({ asked: [host], text: 'Hello' });
  expect((await proxied(`https://${host}`, 'HTTPS_PROXY')).asked).toEqual([host]);
  expect((await proxied(`https://${host}`, 'https_proxy')).asked).toEqual([host]);
});

test.each(['example.com, 127.0.0.2', '*'])('NO_PROXY=%s goes round it', async (NO_PROXY) => {
  expect(await proxied(remote.url, 'HTTP_PROXY', { NO_PROXY })).toEqual({
    asked: [],
    text: 'Hello',
  });
});

test('a model on this machine is reached directly', async () => {
  expect(await proxied(local.url, 'HTTP_PROXY')).toEqual({ asked: [], text: 'Hello' });
});
