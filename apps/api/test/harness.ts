import {
  adminToken,
  bearer,
  createDatabase,
  httpClient,
  preparedDataFolder,
  scratchFolder,
  workspace,
} from '@rumo/testing';
import { pino } from 'pino';
import { afterAll, expect } from 'vitest';
import { startApi } from '../src/index.ts';
import { readMigrations } from '../src/platform/database/migrate.ts';
import { openDatabase } from '../src/platform/database/open-database.ts';
import { blankDatabase, inApi, migrationsDir, workerFile } from './paths.ts';

export const engineToken = 'a-made-up-engine-token';

const blankDataFolder = () => preparedDataFolder(blankDatabase());

const quietOptions = () => ({
  workerFile,
  log: pino({ level: 'error' }),
  report() {},
  onFatal(error) {
    throw error;
  },
});

/** Options for an empty database of the kind that this test project runs on. */
export async function emptyDatabase(embeddedFolder = blankDataFolder) {
  const options = quietOptions();
  if (process.env.RUMO_TEST_DATABASE !== 'postgresql')
    return { ...options, dataDir: embeddedFolder() };
  return { ...options, dataDir: scratchFolder('data'), databaseUrl: await createDatabase() };
}

/** Makes the database of the first release, and runs `sql` in it. Without a URL, it is the embedded one. */
export async function firstReleaseDatabase(databaseUrl, sql) {
  const dataDir = databaseUrl ? scratchFolder('data') : blankDataFolder();
  const migrations = (await readMigrations(migrationsDir)).slice(0, 5);
  const database = await openDatabase({ ...quietOptions(), dataDir, databaseUrl, migrations });
  await database.pool.query(sql).finally(() => database.close());
  return dataDir;
}

/** A real API on a database of its own, for the length of a test file. */
export async function startTestApi(overrides = {}) {
  const api = await startApi({
    ...(await emptyDatabase(preparedDataFolder)),
    host: '127.0.0.1',
    port: 0,
    adminTokens: [adminToken],
    engineToken,
    requestLimit: 0,
    sandbox: { searchPath: process.env.PATH, paths: [], variables: {} },
    migrationsDir,
    exampleDir: inApi('example'),
    ...overrides,
  });
  afterAll(() => api.close());

  const engine = httpClient(api.url, bearer(engineToken));

  /** Claims the next run, as an engine would. */
  async function claim() {
    const { run } = await engine.must('POST', '/internal/runs/claim', {});
    const post = (what, body) =>
      engine.post(`/internal/sessions/${run.sessionId}/${what}`, body, {
        'Fencing-Token': run.fencingToken,
      });
    const write = (type, payload) => post('events', { type, payload });
    return run && { ...run, post, write };
  }

  return {
    ...api,
    ...workspace(httpClient(api.url, bearer(adminToken))),
    anonymous: httpClient(api.url),
    engine,
    claim,
    sql: async (text, ...values) => (await api.database.pool.query(text, values)).rows,
  };
}

export function refusal(status, code, field?) {
  const errors = field && { errors: expect.arrayContaining([expect.objectContaining({ field })]) };
  return { status, body: { status, code, ...errors } };
}

export const activation = { type: 'execution.activated', payload: {} };
export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
