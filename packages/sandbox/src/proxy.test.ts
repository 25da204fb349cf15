import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { scratchFolder } from '@rumo/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { entryFor, isAllowed, isServerAddress } from './allowed-hosts.ts';
import { Sandbox } from './index.ts';
import { startProxy } from './proxy.ts';

async function serve(name) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end(`${name}\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => void server.close());
  const { port } = server.address();
  return { server, requests, port, host: `127.0.0.1:${port}` };
}

const [registry, other, rumo, upstream] = await Promise.all(
  ['registry', 'other', 'rumo', 'upstream'].map(serve),
);
const sandbox = new Sandbox(
  { searchPath: process.env.PATH, paths: [], variables: {} },
  { dataDir: scratchFolder(), apiUrl: `http://${rumo.host}` },
);

function run(command, reach) {
  const access = { folder: scratchFolder(), home: scratchFolder(), canWrite: true, hidden: [] };
  return sandbox.run(command, { ...access, network: false, ...reach }, { isLoose: false });
}

test('an allowed host is reached, plainly and through a tunnel, and another is refused by name', async () => {
  const calls = [registry, other].map(({ host }) => `curl -s ${host}; curl -sp ${host}`);
  expect(await run(calls.join(';'), { allowedHosts: [registry.host] })).toMatchObject({
    output: `registry\nregistry\nRumo refused ${other.host}: it is not among the project's allowed hosts.\n`,
    reachedHosts: [registry.host],
    refusedHosts: [other.host],
  });
  expect(other.requests).toEqual([]);
});

test('a proxy that has a password serves only those who give it', async () => {
  const proxy = await startProxy({
    allowedHosts: 'all',
    rumoPort: undefined,
    socketFile: `${scratchFolder()}/proxy`,
    password: 'made-up',
    onRequest() {},
  });
  onTestFinished(() => proxy.close());
  const statusWith = async (auth) => {
    const headers = auth ? { 'Proxy-Authorization': `Basic ${btoa(auth)}` } : {};
    const path = `http://${registry.host}/`;
    const [response] = await once(
      get({ host: '127.0.0.1', port: proxy.port, path, headers }),
      'response',
    );
    return response.resume().statusCode;
  };
  expect(await Promise.all(['', 'rumo:wrong', 'rumo:made-up'].map(statusWith))).toEqual([
    407, 407, 200,
  ]);
});

test('there is no way round the proxy, and no proxy without a list', async () => {
  const direct = await run(`curl -s --noproxy '*' ${registry.host}`, {
    allowedHosts: [registry.host],
  });
  expect(direct).toMatchObject({ exitCode: 7, reachedHosts: [] });
  expect((await run('env | grep -ic _proxy', {})).output).toBe('0\n');
});

test('no entry opens Rumo itself', async () => {
  const { output } = await run(`curl -s ${rumo.host}`, { allowedHosts: ['127.0.0.1', rumo.host] });
  expect(output).toContain("Rumo's own address");
  expect(rumo.requests).toEqual([]);
});

test('with the whole network, hosts are recorded, and a direct connection still works', async () => {
  const command = `curl -s ${registry.host}; curl -s --noproxy '*' ${registry.host}`;
  expect(await run(command, { network: true })).toMatchObject({
    output: 'registry\nregistry\n',
    reachedHosts: [registry.host],
    refusedHosts: [],
  });
});

test("requests go on through the server's own proxy, but for what its NO_PROXY names", async () => {
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, `http://${upstream.host}`);
  // This is another spelling of the loopback address, which counts as a name until it is looked up.
  vi.stubEnv('no_proxy', '[::ffff:7f00:1]');
  onTestFinished(() => vi.unstubAllEnvs());
  upstream.server.on('connect', ({ url }, socket) => {
    upstream.requests.push(url);
    socket.end('HTTP/1.1 200 OK\r\n\r\n');
  });
  const direct = `[::ffff:7f00:1]:${registry.port}`;
  const command = `curl -s a.test/x; curl -s https://a.test; curl -s b.test; curl -sg 'http://${direct}'`;
  expect(await run(command, { allowedHosts: ['a.test', direct] })).toMatchObject({
    reachedHosts: ['a.test', direct],
    refusedHosts: ['b.test'],
  });
  expect(upstream.requests).toEqual(['http://a.test/x', 'a.test:443']);
});

test.each([
  ['a.test', 'a.test', 8443, false, true],
  ['A.test.', 'a.test', 443, false, true],
  ['a.test', 'b.a.test', 443, false, false],
  ['*.a.test', 'b.a.test', 443, false, true],
  ['*.a.test', 'ba.test', 443, false, false],
  ['a.test:8443', 'a.test', 443, false, false],
  ['a.test', 'a.test', 443, true, false],
  ['a.test:443', 'a.test', 443, true, true],
  ['localhost', 'localhost', 4873, true, true],
  ['[::1]:4873', '[::1]', 4873, true, true],
  ['*.0.0.1', '127.0.0.1', 4873, true, false],
])('%s, for %s:%i, on the server %s, allows: %s', (entry, hostname, port, isOnServer, allows) => {
  const [target, where] = [{ hostname, port }, { isOnServer }];
  expect(isAllowed([entry], target, where)).toBe(allows);
  expect(isAllowed([entryFor(target, where)], target, where)).toBe(true);
});

test("loopback and link-local addresses count as the server's, however they are written", () => {
  const own = ['127.8.0.1', '0.0.0.0', '::', '::1', '::ffff:127.0.0.1', '169.254.1.1', 'fe80::1'];
  expect([...own, '203.0.113.9', '2001:db8::1'].filter(isServerAddress)).toEqual(own);
});
