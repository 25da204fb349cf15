import fs from 'node:fs';
import path from 'node:path';
import { eventually, scratchFolder } from '@rumo/testing';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { emptyDatabase } from '../../../../test/harness.ts';
import { openDatabase } from '../open-database.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { splitMessages } from './wire-messages.ts';

async function open(overrides = {}) {
  const database = await openDatabase({ ...(await emptyDatabase()), migrations: [], ...overrides });
  onTestFinished(() => database.close());
  return database;
}

test("a commit reaches fsync (if not, PGlite's internal hook has moved)", async () => {
  const database = await openDurablePglite(
    path.join((await emptyDatabase()).dataDir, 'database'),
    expect.unreachable,
  );
  await database.exec('CREATE TABLE kept (id int)');
  await database.exec('INSERT INTO kept VALUES (1)');

  const fsync = vi.spyOn(fs, 'fsyncSync');
  await database.exec('INSERT INTO kept VALUES (2)');
  expect(fsync).toHaveBeenCalled();
  fsync.mockRestore();
  await database.close();
});

test('what a killed first start left behind does not stop the next', async () => {
  const dataDir = scratchFolder('data');
  fs.mkdirSync(path.join(dataDir, 'database.new'));
  fs.writeFileSync(path.join(dataDir, 'database.new/PG_VERSION'), 'half');

  const { pool } = await open({ dataDir });
  expect((await pool.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }]);
  expect(fs.existsSync(path.join(dataDir, 'database.new'))).toBe(false);
});

test('a table that has changed is vacuumed and analysed, and the write-ahead log is checkpointed', async () => {
  const { pool } = await open({ maintainEveryMs: 200 });
  await pool.query(
    `CREATE TABLE counted AS SELECT repeat('x', 1800) FROM generate_series(1, 20000)`,
  );
  const statistics = `SELECT reltuples FROM pg_class WHERE relname = 'counted' AND relallvisible > 0`;
  expect(await eventually(async () => (await pool.query(statistics)).rows[0])).toEqual({
    reltuples: 20_000,
  });
  const checkpointed =
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn < 1e6';
  await eventually(async () => (await pool.query(checkpointed)).rowCount);
});

test("after a crash inside PGlite a new thread recovers (if not, PGlite's internal hook has moved)", async () => {
  const log = { error: vi.fn(), warn() {} };
  const { pool } = await open({ log });
  await pool.query('CREATE TABLE kept AS SELECT 1 AS id');
  await pool.query('SET exit_on_error = true');
  await expect(pool.query('SELECT 1 / 0')).rejects.toThrow('Connection terminated');
  await eventually(() => log.error.mock.calls.length > 0, 'the log to say so');
  expect((await pool.query('SELECT * FROM kept')).rows).toEqual([{ id: 1 }]);
});

test('it is copied before an upgrade, and the earlier Rumo opens the copy', async () => {
  const options = await emptyDatabase();
  const inData = (name) => path.join(options.dataDir, name);
  const upgradeTo = async (...migrations) =>
    (await openDatabase({ ...options, migrations })).close();
  const first = { name: '1_first', sql: 'CREATE TABLE kept AS SELECT 1 AS id' };
  await upgradeTo(first);
  expect(fs.readdirSync(options.dataDir)).toEqual(['database']);

  await upgradeTo(first, { name: '2_second', sql: 'DROP TABLE kept' });
  fs.rmSync(inData('database'), { recursive: true });
  fs.renameSync(inData('database.before-2_second'), inData('database'));
  const { pool } = await open({ ...options, migrations: [first] });
  expect((await pool.query('SELECT * FROM kept')).rows).toEqual([{ id: 1 }]);
});

describe('through the thread', () => {
  test('a transaction whose connection was dropped is rolled back', async () => {
    const { pool } = await open();
    await pool.query('CREATE TABLE kept (id int)');
    const client = await pool.connect();
    await client.query('BEGIN');
    await client.query('INSERT INTO kept VALUES (1)');
    client.release(true);
    expect((await pool.query('SELECT * FROM kept')).rows).toEqual([]);
  });

  test('a COMMIT that fails is reported, and the queries behind it get their own answers', async () => {
    const { pool, prisma } = await open();
    await pool.query('CREATE TABLE kept (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
    const [failed, divided, answered] = await Promise.allSettled([
      prisma.$transaction((db) => db.$executeRaw`INSERT INTO kept VALUES (1), (1)`),
      prisma.$queryRaw`SELECT 1 / ${0}::int`,
      prisma.$queryRaw`SELECT ${'x'.repeat(3_000_000)}::text AS long`,
    ]);
    expect([failed.status, divided.status]).toEqual(['rejected', 'rejected']);
    expect(answered.value[0].long).toHaveLength(3_000_000);
  });

  test('a slow query does not stall timers', async () => {
    const { pool } = await open();
    const order = [];
    const slow = pool
      .query('SELECT count(*) FROM generate_series(1, 2000000)')
      .then(() => order.push('query'));
    setTimeout(() => order.push('timer'), 1);
    await slow;
    expect(order).toEqual(['timer', 'query']);
  });
});

test('wire messages come out whole, wherever the bytes are cut', () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 40 })), fc.nat(200), (bodies, cut) => {
      const sent = bodies.map((body) => Buffer.from([0x51, 0, 0, 0, body.length + 4, ...body]));
      const bytes = Buffer.concat(sent);
      const first = splitMessages(bytes.subarray(0, cut));
      const second = splitMessages(Buffer.concat([first.rest, bytes.subarray(cut)]));
      expect([...first.messages, ...second.messages]).toEqual(sent);
    }),
    { seed: 1 },
  );
});
