import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import {
  adminToken,
  bearer,
  createDatabase,
  freePort,
  httpClient,
  preparedDataFolder,
  scratchFolder,
  startPostgres,
  workspace,
} from '@rumo/testing';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

function megabytesOf(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1] * 1024) / 1e6;
}

/** A server that can be started again and again on the same port. It logs to a file. */
async function server(argumentsFor, env = {}) {
  const port = await freePort();
  const home = scratchFolder('home');
  const log = openSync(path.join(home, 'log'), 'a');
  const client = httpClient(`http://127.0.0.1:${port}`);
  let child;
  return {
    url: client.origin,
    client,
    /** Resolves once it is healthy. */
    async start() {
      child = spawn(process.execPath, argumentsFor(String(port)), {
        env: { PATH: process.env.PATH, HOME: home, ...env },
        stdio: ['ignore', log, log],
      });
      while (!(await isListening(port))) {
        if (child.exitCode !== null) throw new Error(readFileSync(path.join(home, 'log'), 'utf8'));
        await setTimeout(5);
      }
      await client.must('GET', '/health');
    },
    stop: async () => child.kill() && once(child, 'exit'),
    /** Resident now, or with `VmHWM` at the peak. A process that it keeps adds what the two do not share. */
    megabytes(field = 'VmRSS') {
      const kept =
        readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').match(/\d+/g) ?? [];
      return kept.reduce(
        (sum, pid) => sum + megabytesOf(pid, 'RssAnon'),
        megabytesOf(child.pid, field),
      );
    },
  };
}

async function floor(postgres) {
  const databaseUrl = await createDatabase(postgres.url);
  return server((port) => [beside('floor-server.js'), port, databaseUrl]);
}

async function rumo(postgres?) {
  const databaseUrl = postgres && (await createDatabase(postgres.url));
  const dataDir = postgres ? scratchFolder('data') : preparedDataFolder();
  const running = await server(
    (port) => [beside('../../bin/rumo.js'), '--data-dir', dataDir, '--port', port],
    {
      RUMO_ADMIN_TOKEN: adminToken,
      RUMO_DATABASE_URL: databaseUrl,
      // Requests are still counted, against a limit that they never reach.
      RUMO_RATE_LIMIT: '100000000',
    },
  );
  const admin = httpClient(running.url, bearer(adminToken));
  return { ...running, ...workspace(admin), dataDir, databaseUrl };
}

const kinds = { floor, postgresql: rumo, embedded: () => rumo() };

export const test = base.extend({
  postgres: [
    async ({}, use) => {
      const postgres = await startPostgres({ durable: true });
      await use(postgres);
      await postgres.stop();
    },
    { scope: 'worker' },
  ],

  /** Starts the floor, or Rumo on `postgresql` or `embedded`, with an empty database. */
  async launch({ postgres }, use) {
    const started = [];
    await use(async (kind) => {
      const subject = { kind, ...(await kinds[kind](postgres)) };
      await subject.start();
      started.push(subject);
      return subject;
    });
    for (const subject of started) await subject.stop();
  },
});

const text = 'A reply is stored before anyone sees it, and then goes to every open tab. '
  .repeat(3)
  .slice(0, 200);
export const note = { type: 'note.added', payload: { text } };

/** A developer of a new project, who opens sessions. The floor has no accounts. */
export async function developerOf(subject) {
  const project = await subject.project?.();
  const client = project ? await subject.person({ project, role: 'developer' }) : subject.client;
  const sessions = `${project?.route ?? ''}/sessions`;
  return {
    ...client,
    sessions,
    async open() {
      const { id } = await client.must('POST', sessions, { kind: 'consultiva' });
      return { id, route: `${sessions}/${id}` };
    },
    /** A search waits for the index, so Rumo has no work left over when this resolves. */
    settle: async () => project && client.must('GET', '/search?q=nothing'),
  };
}
