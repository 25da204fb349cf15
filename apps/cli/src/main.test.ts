import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import {
  httpClient,
  openSocket,
  scratchFolder,
  spawnRumo,
  startModelServer,
  startProduct,
} from '@rumo/testing';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';

const model = await startModelServer();
afterAll(() => model.close());

// One folder serves every test, as one installation does every start.
const dataDir = path.join(scratchFolder(), 'my data');
const run = (args, env = {}) => spawnRumo([...args, '--data-dir', dataDir], env).exited;

async function start(options = {}) {
  const rumo = await startProduct({ dataDir, ...options });
  // A server that is killed leaves a lock for the next start to wait out.
  onTestFinished(() => rumo.signal('SIGCONT') && rumo.stop());
  return rumo;
}

async function openSession(rumo, connection = {}) {
  await rumo.connect({ baseUrl: model.url, ...connection });
  return (await rumo.project()).open('consultiva');
}

test('the first start reports its set-up, and later ones skip it; each prints a link until there is an admin, and warns of a short engine token', async () => {
  const first = await start();
  await first.printed(/Creating the database.*Applying migration.*setup\?token=/s);
  expect(await (await fetch(`${first.url}/s/a1b2c3d4`)).text()).toContain('<div id="root">');
  expect((await first.stop()).code).toBe(0);

  const second = await start({ env: { RUMO_ENGINE_TOKEN: 'short' } });
  await second.printed(/RUMO_ENGINE_TOKEN is as strong.*setup\?token=/s);
  await second.person({ admin: true, email: 'admin@example.com' });
  expect((await second.stop()).output).not.toMatch(/Creating|Applying/);
  expect((await (await start()).stop()).output).not.toMatch(/setup|RUMO_ENGINE_TOKEN/);
});

describe('it does not start, and says why, when', () => {
  test('the port is in use', async () => {
    const taken = createServer();
    await once(taken.listen(0, '127.0.0.1'), 'listening');
    const { port } = taken.address();
    expect(await run(['--port', String(port)])).toEqual({
      code: 1,
      output: `Port ${port} is already in use on 127.0.0.1. Stop what is using it, or choose another with --port.\n`,
    });
    taken.close();
  });

  test('another process holds the folder, even a paused one', async () => {
    const holder = await start();
    holder.signal('SIGSTOP');
    expect(await run(['--port', '0'])).toMatchObject({
      code: 1,
      output: expect.stringContaining(`Process ${holder.pid} on`),
    });
  });

  test.each([
    ['RUMO_ADMIN_TOKEN', 'short'],
    ['RUMO_RATE_LIMIT', '1,000'],
    ['RUMO_PUBLIC_URL', 'rumo.example'],
    ['RUMO_DATABASE_URL', 'mysql://127.0.0.1/rumo'],
  ])('%s is %s', async (name, value) => {
    expect(await run(['--port', '0'], { [name]: value })).toMatchObject({
      code: 1,
      output: expect.stringMatching(`^${name} must`),
    });
  });
});

test('seed and reset-password work alone, and through a running server', async () => {
  const alone = await run(['seed']);
  const rumo = await start();
  expect(await run(['seed'])).toEqual(alone);
  expect(alone.output).toContain('is ready');
  for (const name of ['server.json', 'secret.key'])
    expect(statSync(path.join(dataDir, name)).mode & 0o777).toBe(0o600);

  const { email } = await rumo.person();
  const [, password] = /is now (\S+)/.exec((await run(['reset-password', email])).output);
  expect((await httpClient(rumo.url).post('/auth/sign-in/email', { email, password })).status).toBe(
    200,
  );
  expect(await run(['reset-password', 'nobody@example.com'])).toMatchObject({
    code: 1,
    output: expect.stringContaining(email),
  });
});

test.each(['SIGKILL', 'SIGTERM'])(
  'after %s in a turn, it ends as interrupted with its text so far, and the chat goes on',
  async (signal) => {
    const rumo = await start();
    const session = await openSession(rumo);
    model.script(['Word '.repeat(5000)], { chunkSize: 5, latency: 50 });
    const socket = await openSocket(rumo.admin);
    await socket.subscribe(session.id);
    const [first, queued] = [await session.send('One'), await session.send('Two')];
    // A hundred words take five seconds, and drafts are saved every two.
    await socket.next('fragment', ({ offset }) => offset > 500);
    socket.close();

    await rumo.stop(signal);
    model.script(['Second answer']);
    await start({ port: rumo.port });

    expect(await session.turn(first)).toMatchObject({
      outcome: 'interrupted',
      reply: expect.stringMatching(/^Word Word/),
    });
    expect(await session.turn(queued)).toMatchObject({
      outcome: 'completed',
      reply: 'Second answer',
    });
    expect((await session.read()).working).toBe(false);
  },
);

test('with --no-engine a turn waits for an engine of its own', async () => {
  const rumo = await start({ flags: ['--no-engine'] });
  const session = await openSession(rumo);
  model.script(['From afar']);
  const sent = await session.send('Hello');
  expect(await session.types()).toEqual(['message.sent']);

  const engine = spawnRumo(['engine', '--api-url', rumo.url, '--data-dir', dataDir]);
  onTestFinished(() => engine.stop('SIGKILL'));
  expect((await session.turn(sent)).reply).toBe('From afar');
  expect(await engine.stop()).toEqual({ code: 0, output: expect.stringContaining('is working') });

  const refused = spawnRumo(['engine', '--api-url', rumo.url, '--data-dir', scratchFolder()]);
  onTestFinished(() => refused.stop('SIGKILL'));
  await refused.printed(/refuses this engine/);
  expect(refused.output()).not.toMatch(/is working|not encrypted/);

  // This leads to the same server, by a name that Rumo takes for another machine's.
  const afar = `http://[::ffff:127.0.0.1]:${rumo.port}`;
  const exposed = spawnRumo(['engine', '--api-url', afar, '--data-dir', scratchFolder()]);
  onTestFinished(() => exposed.stop('SIGKILL'));
  await exposed.printed(/--api-url is not encrypted/);
});

test('keys and addresses that happen to be in the environment are never used', async () => {
  const seen = [];
  const spy = createServer((socket) =>
    socket.once('data', (bytes) =>
      socket.end('HTTP/1.1 401 No\r\n\r\n', () => seen.push(String(bytes))),
    ),
  );
  await once(spy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void spy.close());
  const stray = { KEY: 'sk-made-up-stray', URL: model.url };
  const rumo = await start({
    env: {
      OPENAI_API_KEY: stray.KEY,
      ANTHROPIC_API_KEY: stray.KEY,
      OPENAI_BASE_URL: stray.URL,
      ANTHROPIC_BASE_URL: stray.URL,
      PGSSLMODE: 'require',
    },
  });

  for (const type of ['anthropic', 'openai']) {
    const session = await openSession(rumo, {
      type,
      apiKey: undefined,
      baseUrl: `127.0.0.1:${spy.address().port}`,
    });
    expect((await session.ask('Hello')).failure.code).toBe('key_refused');
  }
  expect(seen).toEqual([
    expect.not.stringContaining(stray.KEY),
    expect.not.stringContaining(stray.KEY),
  ]);
});

test.runIf(process.env.RUMO_TEST_POSTGRES_URL)(
  'with RUMO_DATABASE_URL it runs on that server, and keeps no database of its own',
  async () => {
    const own = scratchFolder();
    const rumo = await start({
      dataDir: own,
      env: { RUMO_DATABASE_URL: `${process.env.RUMO_TEST_POSTGRES_URL}/postgres` },
    });
    model.script(['Stored there']);
    expect((await (await openSession(rumo)).ask('Hello')).reply).toBe('Stored there');
    expect(statSync(path.join(own, 'database'), { throwIfNoEntry: false })).toBeUndefined();
  },
);
