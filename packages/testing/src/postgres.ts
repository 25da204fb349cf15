import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { findPostgres } from '../../../scripts/steps/system-programs.js';
import { eventually } from './eventually.ts';
import { freePort } from './http.ts';

const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));

export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** The URL of a new, empty database: by default on the server that the test run started. */
export async function createDatabase(serverUrl = process.env.RUMO_TEST_POSTGRES_URL) {
  const name = `test_${randomUUID().slice(0, 8)}`;
  await runSql(`${serverUrl}/postgres`, `CREATE DATABASE ${name}`);
  return `${serverUrl}/${name}`;
}

/** A server of its own, in a folder that goes with it. Unless it is `durable`, it never syncs. With `tls`, it has a self-signed `certificate`. */
export async function startPostgres({ durable = false, tls = false } = {}) {
  const program = (name) => path.join(findPostgres(), name);
  const folder = mkdtempSync(path.join(tmpdir(), 'rumo-postgres-'));
  // PostgreSQL refuses to run as root.
  const account = process.getuid() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};
  if (account.uid) chownSync(folder, account.uid, account.gid);
  const options = { ...account, cwd: folder, env: { LC_ALL: 'C' }, stdio: 'ignore' };

  const data = path.join(folder, 'data');
  execFileSync(
    program('initdb'),
    ['-D', data, '-U', 'rumo', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  if (tls) {
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
    execFileSync('openssl', request.split(' '), {
      ...options,
      cwd: data,
      env: { PATH: process.env.PATH },
    });
  }
  const port = await freePort();
  const url = `postgresql://rumo@127.0.0.1:${port}`;
  const settings = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    `fsync=${durable}`,
    `ssl=${tls}`,
    // A time zone far from UTC makes any code that assumes otherwise fail.
    'timezone=Asia/Tokyo',
  ].flatMap((setting) => ['-c', setting]);

  let server;
  async function start() {
    server = spawn(program('postgres'), ['-D', data, ...settings], options);
    await eventually(() => runSql(`${url}/postgres`, 'SELECT 1').catch(() => false), 'PostgreSQL');
  }
  /** SIGINT is a clean stop. After SIGQUIT it has to recover, as from a crash. */
  async function halt(signal) {
    if (server.kill(signal)) await once(server, 'exit');
  }

  await start();
  return {
    url,
    certificate: path.join(data, 'server.crt'),
    start,
    halt,
    async stop() {
      await halt('SIGINT');
      rmSync(folder, { recursive: true });
    },
  };
}
