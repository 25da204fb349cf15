import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Bus, Change } from '../bus.ts';
import { repeat } from '../repeat.ts';
import { fromPayloads, type Message, toPayloads } from './notifications.ts';

const channel = 'rumo_changes';
const checkEveryMs = 1000;
const patienceMs = 10_000;

/**
 * Joins this process's bus to those of the others on the same PostgreSQL. It notifies after the commit:
 * inside, NOTIFY takes a lock that makes every commit in the server wait its turn. So a notice can be
 * lost, and readers catch up by `seq`. Returns the function that stops it.
 */
export async function relayChanges(
  bus: Bus,
  { databaseUrl, log }: { databaseUrl: string; log: Logger },
): Promise<() => Promise<void>> {
  const self = randomUUID();
  let connection: pg.Client | undefined;
  /** A process that is alone spends nothing on this. */
  let hasPeers = false;
  let isReceiving = false;

  function send(message: Omit<Message, 'from'>): Promise<unknown> | undefined {
    const payloads = toPayloads({ ...message, from: self });
    const client = connection;
    return client
      ?.query('SELECT pg_notify($1, unnest($2::text[]))', [channel, payloads])
      .catch(() => drop(client));
  }

  function receive({ from, changes, wantsAnswer }: Message): void {
    if (from === self) return;
    hasPeers = true;
    if (wantsAnswer) void send({ changes: [] });
    isReceiving = true;
    for (const change of changes) bus.publish(change);
    isReceiving = false;
  }

  function drop(client: pg.Client): Promise<void> {
    if (connection === client) connection = undefined;
    return client.end();
  }

  async function connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: databaseUrl,
      connectionTimeoutMillis: patienceMs,
      query_timeout: patienceMs,
    });
    const take = fromPayloads(receive);
    client.on('notification', ({ payload = '' }) => take(payload));
    client.on('error', () => void drop(client));
    try {
      await client.connect();
      await client.query(`LISTEN ${channel}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    connection = client;
  }

  async function stayConnected(): Promise<unknown> {
    const client = connection;
    if (client) return client.query('SELECT').catch(() => drop(client));
    await connect();
    // Neither side has heard the other meanwhile.
    bus.publish({ type: 'changes.missed' });
    return send({ changes: [{ type: 'changes.missed' }], wantsAnswer: true });
  }

  await connect();
  await send({ changes: [], wantsAnswer: true });

  // Changes that come while a notice is on its way go in the next one, in their order.
  const unsent: Change[] = [];
  const inOrder = pLimit(1);
  const unsubscribe = bus.subscribe((change) => {
    if (!hasPeers || isReceiving || change.type === 'changes.missed') return;
    if (unsent.push(change) === 1) void inOrder(() => send({ changes: unsent.splice(0) }));
  });
  const stopChecking = repeat(log, checkEveryMs, stayConnected);

  return async () => {
    unsubscribe();
    await Promise.all([inOrder(() => {}), stopChecking()]);
    await connection?.end();
  };
}
