import { setTimeout } from 'node:timers/promises';
import {
  createDatabase,
  eventually,
  httpClient,
  openSocket,
  password,
  scratchFolder,
  startPostgres,
} from '@rumo/testing';
import { expect, test } from 'vitest';
import { databases, installation, rounds, startFor, tell, timeout } from './plan.ts';
import { writeLoad } from './write-load.ts';

async function signedInBrowser({ origin, email }) {
  const { headers } = await httpClient(origin).post('/auth/sign-in/email', { email, password });
  return httpClient(origin, { Cookie: headers.getSetCookie()[0].split(';')[0] });
}

test
  .runIf(databases.includes('postgresql'))
  .concurrent(
    'while PostgreSQL restarts, cleanly or not, requests get a 503, and then all goes on',
    { timeout },
    async (context) => {
      const postgres = await startPostgres({ durable: true });
      context.onTestFinished(() => postgres.stop());
      const env = { RUMO_RATE_LIMIT: '0', RUMO_DATABASE_URL: await createDatabase(postgres.url) };
      const rumo = await startFor(context, { dataDir: scratchFolder('data'), env });
      const load = await writeLoad(rumo);
      const browser = await signedInBrowser(load.member);
      const socket = await openSocket(load.member);

      const delays = rounds({ short: 2, long: 20, max: 500 });
      for (const [round, delay] of delays.entries()) {
        await load.progress();
        await setTimeout(delay);
        await postgres.halt(round % 2 ? 'SIGINT' : 'SIGQUIT');
        for (const route of ['/health', '/me'])
          expect((await browser.get(route)).body.code).toBe('database_unavailable');
        expect((await rumo.admin.get('/metrics')).status).toBe(200);
        await postgres.start();
      }
      await load.progress();
      tell(`${delays.length} restarts of PostgreSQL`, await load.verify());
      expect([...load.refusals]).toEqual(['database_unavailable']);
      // It may have missed something, so it is told to connect again.
      expect([1011, 1012]).toContain(await socket.closed);
    },
  );

test.concurrent(
  "when the embedded database's thread dies, another takes its place",
  { timeout },
  async (context) => {
    const { dataDir, env } = await installation('embedded');
    const NODE_OPTIONS = `--import=${new URL('end-worker.js', import.meta.url).href}`;
    const rumo = await startFor(context, { dataDir, env: { ...env, NODE_OPTIONS } });
    const load = await writeLoad(rumo);

    const delays = rounds({ short: 1, long: 20, max: 500 });
    for (const [round, delay] of delays.entries()) {
      await load.progress();
      await setTimeout(delay);
      rumo.signal('SIGUSR2');
      await eventually(() => rumo.output().match(/will be started again/g)?.length > round);
    }
    await load.progress();
    tell(`${delays.length} deaths of the database's thread`, await load.verify());
    expect([...load.refusals].filter((code) => code !== 'database_unavailable')).toEqual([]);
    expect((await rumo.stop()).code).toBe(0);
  },
);
