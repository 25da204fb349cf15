import { setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import { limits } from '@rumo/contract';
import { folderIdOf } from '@rumo/git';
import { Sandbox, type SandboxSettings } from '@rumo/sandbox';
import { createAuth } from '../accounts/auth.ts';
import type { Credentials } from '../accounts/authenticate.ts';
import { issueSetupToken } from '../accounts/first-admin.ts';
import { eraseUnsentAttachments } from '../attachments/erase.ts';
import { forgetLostEngines } from '../engines/engine-rows.ts';
import { takePreviewTunnel } from '../engines/preview-tunnel.ts';
import { takeOverExpiredRuns } from '../internal/take-over-runs.ts';
import { serveLive } from '../live/serve-live.ts';
import { createMetrics } from '../operations/metrics.ts';
import { Bus } from '../platform/bus.ts';
import { type Context, createContext } from '../platform/context.ts';
import { readMigrations } from '../platform/database/migrate.ts';
import {
  type Database,
  type DatabaseOptions,
  openDatabase,
} from '../platform/database/open-database.ts';
import { forgetOldAnswers } from '../platform/http/idempotency.ts';
import { pace, rateLimit } from '../platform/http/rate-limit.ts';
import { relayChanges } from '../platform/relay/relay-changes.ts';
import { repeat } from '../platform/repeat.ts';
import { Secrets } from '../platform/secrets.ts';
import { PreviewAddresses } from '../previews/addresses.ts';
import { PreviewGate } from '../previews/gate.ts';
import { removeAbandonedFolders } from '../previews/leases.ts';
import { draftSaver } from '../runs/saved-drafts.ts';
import { trackDrafts } from '../runs/track-drafts.ts';
import { updateSearchIndex } from '../search/update-index.ts';
import { watchWorkstreams } from '../workstreams/watch.ts';
import { createApp } from './create-app.ts';
import { drainer } from './drain.ts';
import { listen } from './listen.ts';

export interface ApiOptions extends Omit<DatabaseOptions, 'migrations'> {
  host: string;
  port: number;
  publicUrl?: URL;
  /** Each preview is served at a name directly below this one's host. */
  previewUrl?: URL;
  adminTokens: string[];
  engineToken: string;
  /** A minute, for each credential. With 0 there is no limit; without one, requests are only slowed. */
  requestLimit?: number;
  sandbox: SandboxSettings;
  /** How long an engine may be silent before its run is taken from it. */
  leaseMs?: number;
  migrationsDir: string;
  exampleDir: string;
  webDir?: string;
}

export interface RunningApi {
  url: string;
  ctx: Context;
  database: Database;
  issueSetupToken(): Promise<string | null>;
  close(): Promise<void>;
}

export async function startApi(options: ApiOptions): Promise<RunningApi> {
  const {
    dataDir,
    databaseUrl,
    exampleDir,
    publicUrl,
    adminTokens,
    engineToken,
    webDir,
    log,
    leaseMs = 10_000,
  } = options;
  const secrets = new Secrets(dataDir);
  const database = await openDatabase({
    ...options,
    migrations: await readMigrations(options.migrationsDir),
  });

  const stop = new AbortController();
  // Every request that waits listens to it.
  setMaxListeners(Infinity, stop.signal);
  const startedAt = performance.now();
  const bus = new Bus();
  const drafts = trackDrafts(bus);
  const ctx = createContext(database, bus, {
    stopping: stop.signal,
    drafts,
    hasRoom: database.hasRoom,
    secrets,
    sandbox: new Sandbox(options.sandbox),
    dataDir,
    folderId: folderIdOf(dataDir),
    exampleDir,
    leaseMs,
    hasJustStarted: () => performance.now() - startedAt < leaseMs / 3,
    log,
  });
  const credentials: Credentials = {
    auth: createAuth(database.prisma, secrets, publicUrl),
    adminTokens,
    engineToken,
    rateLimit: rateLimit(options.requestLimit ?? 0, 'requests'),
    pace: options.requestLimit === undefined ? pace(limits.pacedRequestsPerSecond) : undefined,
  };

  const stopRelaying = databaseUrl ? await relayChanges(bus, { databaseUrl, log }) : undefined;
  // Node hangs up after five idle seconds, and a request that a busy client sends just then is lost.
  const server = createServer({ keepAliveTimeout: 65_000 });
  const drain = drainer(server);
  const live = serveLive(ctx, { credentials, publicUrl });
  const metrics = createMetrics(ctx, { pool: database.pool, countSockets: live.countSockets });
  const previews = new PreviewAddresses(options);
  const gate = new PreviewGate(ctx, credentials, previews);
  const app = createApp(ctx, { credentials, metrics, previews, publicUrl, webDir });
  server.on('request', (request, response) => {
    if (!gate.takeRequest(request, response)) app(request, response);
  });
  server.on('upgrade', (request, stream, head) => {
    const isTaken =
      gate.takeUpgrade(request, stream, head) ||
      takePreviewTunnel(ctx, credentials, { request, stream, head });
    if (!isTaken) live.upgrade(request, stream, head);
  });
  const chores = [
    repeat(log, leaseMs / 10, async () => !ctx.hasJustStarted() && takeOverExpiredRuns(ctx)),
    repeat(log, 10 * 60_000, () => forgetLostEngines(ctx)),
    repeat(log, 2000, draftSaver(ctx)),
    repeat(log, 2000, () => watchWorkstreams(ctx)),
    repeat(log, leaseMs / 2, () => removeAbandonedFolders(ctx)),
    repeat(log, 5000, () => updateSearchIndex(ctx)),
    repeat(log, 10 * 60_000, () => forgetOldAnswers(ctx)),
    repeat(log, 10 * 60_000, () => eraseUnsentAttachments(ctx)),
  ];

  async function close(): Promise<void> {
    stop.abort();
    await Promise.all([drain(), live.stop(), ...chores.map((end) => end())]);
    await stopRelaying?.();
    await database.close();
  }

  const url = await listen(server, options.host, options.port).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { url, ctx, database, issueSetupToken: () => issueSetupToken(ctx), close };
}
