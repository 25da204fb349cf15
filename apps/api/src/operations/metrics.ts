import { Readable } from 'node:stream';
import type { Pool } from 'pg';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { listEngines } from '../engines/engine-rows.ts';
import type { Context } from '../platform/context.ts';
import type { Answered } from '../platform/http/observe-requests.ts';
import type { Download } from '../platform/http/routes.ts';
import { engineMetrics } from './engine-metrics.ts';

export interface Metrics {
  observe: (answer: Answered) => void;
  read: () => Promise<Download>;
}

interface Sources {
  pool: Pool;
  countSockets: () => number;
}

/** No label holds anything of a project or a person. */
export function createMetrics(ctx: Context, { pool, countSockets }: Sources): Metrics {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 50 });

  const requests = new Histogram({
    name: 'rumo_request_duration_seconds',
    help: 'Requests that this process answered, by operation id and status',
    labelNames: ['endpoint', 'status'],
    registers,
  });
  const events = new Counter({
    name: 'rumo_events_total',
    help: 'Events appended through any process since this one started, by type',
    labelNames: ['type'],
    registers,
  });
  ctx.subscribe((change) => change.type === 'event' && events.inc({ type: change.event.type }));

  const gauges: [name: string, help: string, read: () => number | Promise<number>][] = [
    ['live_sockets', 'Sockets open to this process', countSockets],
    ['database_waiting', 'Queries that wait for a connection', () => pool.waitingCount],
    [
      'runs_waiting',
      'Turns, checks and merges that no engine holds',
      () => ctx.db.run.count({ where: { fencingToken: null } }),
    ],
    [
      'runs_leased',
      'Turns, checks and merges that an engine holds',
      () => ctx.db.run.count({ where: { fencingToken: { not: null } } }),
    ],
  ];
  for (const [name, help, read] of gauges) {
    new Gauge({
      name: `rumo_${name}`,
      help,
      registers,
      async collect() {
        // While the database is down, the other metrics matter most.
        this.set(await Promise.resolve(read()).catch(() => NaN));
      },
    });
  }

  return {
    observe: ({ endpoint = 'none', status, ms }) =>
      requests.observe({ endpoint, status }, ms / 1000),
    async read() {
      const engines = await listEngines(ctx).catch(() => []);
      const parts = [await register.metrics(), await engineMetrics(engines)];
      return { type: register.contentType, content: Readable.from(parts.join('\n')) };
    },
  };
}
