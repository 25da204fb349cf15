import { startPostgres } from '@rumo/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { emptyDatabase } from '../../../test/harness.ts';
import { openStore } from './open-database.ts';

async function ask(options, sql) {
  const store = await openStore(options);
  return (await store.pool.query(sql).finally(() => store.close())).rows[0];
}

describe.runIf(process.env.RUMO_TEST_DATABASE === 'postgresql')('a PostgreSQL server', () => {
  test("gets the URL's options as well as Rumo's own settings", async () => {
    const options = await emptyDatabase();
    const settings = `SELECT current_setting('work_mem') AS memory, current_setting('TimeZone') AS zone, current_setting('jit') AS jit`;
    const databaseUrl = `${options.databaseUrl}?options=-c%20work_mem=5MB`;
    expect(await ask({ ...options, databaseUrl }, settings)).toEqual({
      memory: '5MB',
      zone: 'UTC',
      jit: 'off',
    });
  });

  test('gets no setting at start-up that PgBouncer would refuse', async () => {
    const store = await openStore(await emptyDatabase());
    const fromStartUp = `RESET ALL; SELECT name FROM pg_settings WHERE source = 'client'`;
    const [, { rows }] = await store.pool.query(fromStartUp).finally(() => store.close());
    expect(['application_name', 'client_encoding']).toEqual(
      expect.arrayContaining(rows.map(({ name }) => name)),
    );
  });

  test('with a self-signed certificate is refused with the two settings that connect to it', async () => {
    const server = await startPostgres({ tls: true });
    onTestFinished(() => server.stop());
    const options = await emptyDatabase();
    const connect = (query) =>
      ask(
        {
          ...options,
          databaseUrl: `${server.url.replace('127.0.0.1', 'localhost')}/postgres?${query}`,
        },
        'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()',
      );
    await expect(connect('sslmode=require')).rejects.toThrow(/sslrootcert=FILE.*sslmode=no-verify/);
    expect(await connect(`sslmode=require&sslrootcert=${server.certificate}`)).toEqual({
      ssl: true,
    });
    expect(await connect('sslmode=no-verify')).toEqual({ ssl: true });
  });
});
