import { once } from 'node:events';
import { createServer } from 'node:http';
import { createClient, endpoints } from '@rumo/contract';
import { expect, onTestFinished, test } from 'vitest';
import { noticingOlderServer } from './older-server.ts';

test('a 404 means an older server only if its OpenAPI document lacks the endpoint', async () => {
  const server = createServer(({ url }, response) => {
    if (url === '/api/openapi.json')
      return response.end(JSON.stringify({ paths: { '/me': { get: { operationId: 'getMe' } } } }));
    response.writeHead(404, { 'Content-Type': 'application/problem+json' });
    response.end(JSON.stringify({ code: 'not_found', detail: 'Not here.' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const api = noticingOlderServer(createClient(endpoints, { origin }));

  await expect(api('checkDatabase', {})).rejects.toThrow('older than this command');
  await expect(api('getMe', {})).rejects.toThrow('Not here.');
});
