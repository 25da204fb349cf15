import { createServer } from 'node:http';
import { Sandbox, type SandboxSettings } from '@rumo/sandbox';
import { createAuth } from '../accounts/auth.ts';
import type { Credentials } from '../accounts/authenticate.ts';
import { issueSetupToken } from '../accounts/first-admin.ts';
import { takeOverExpiredRuns } from '../internal/take-over-runs.ts';
import { serveLive } from '../live/serve-live.ts';
import { Bus } from '../platform/bus.ts';
import { type Context, createContext } from '../platform/context.ts';
import { readMigrations } from '../platform/database/migrate.ts';
import {
  type Database,
  type DatabaseOptions,
  openDatabase,
} from '../platform/database/open-database.ts';
import { forgetOldAnswers } from '../platform/http/idempotency.ts';
import { repeat } from '../platform/repeat.ts';
import { Secrets } from '../platform/secrets.ts';
import { trackDrafts } from '../runs/track-drafts.ts';
import { updateSearchIndex } from '../search/update-index.ts';
import { createApp } from './create-app.ts';
import { listen, stopListening } from './listen.ts';

export interface ApiOptions extends Omit<DatabaseOptions, 'migrations'> {
  host: string;
  port: number;
  publicUrl?: URL;
  adminTokens: string[];
  engineToken: string;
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
  const bus = new Bus();
  const drafts = trackDrafts(bus);
  const ctx = createContext(database, bus, {
    stopping: stop.signal,
    drafts,
    hasRoom: database.hasRoom,
    secrets,
    sandbox: new Sandbox(options.sandbox),
    dataDir,
    exampleDir,
    leaseMs,
    log,
  });
  const credentials: Credentials = {
    auth: createAuth(database.prisma, secrets, publicUrl),
    adminTokens,
    engineToken,
  };

  const server = createServer(createApp(ctx, { credentials, publicUrl, webDir }));
  const dropSockets = serveLive(ctx, { server, credentials, publicUrl });
  const url = await listen(server, options.host, options.port).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });

  const chores = [
    repeat(log, leaseMs / 10, () => takeOverExpiredRuns(ctx)),
    repeat(log, 5000, () => updateSearchIndex(ctx)),
    repeat(log, 10 * 60_000, () => forgetOldAnswers(ctx)),
  ];

  return {
    url,
    ctx,
    database,
    issueSetupToken: () => issueSetupToken(ctx),
    async close() {
      stop.abort();
      dropSockets();
      await Promise.all([stopListening(server), ...chores.map((end) => end())]);
      await database.close();
    },
  };
}
