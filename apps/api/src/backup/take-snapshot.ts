import path from 'node:path';
import type { Context } from '../platform/context.ts';
import type { ProjectRow, TaskRow } from '../platform/database/client.ts';
import { type AppliedMigration, selectApplied } from '../platform/database/migrate.ts';
import type { EarlyCopy } from './early-copy.ts';
import { type Manifest, tableEntry } from './format.ts';
import type { BackupJob } from './job.ts';
import { appendRows, type Row, rowsAtOnce, selectRows } from './rows.ts';
import type { Table } from './tables.ts';

/** The usual limit suits a request. This is only so that a snapshot that hangs lets go at last. */
const longestSnapshotMs = 60 * 60_000;

export type ProjectAtSnapshot = ProjectRow & { tasks: Pick<TaskRow, 'id' | 'status'>[] };

interface Snapshot extends Pick<Manifest, 'createdAt' | 'migrations' | 'tables' | 'sealedKeys'> {
  projects: ProjectAtSnapshot[];
}

async function copyTable(db: Context['db'], table: Table, job: BackupJob): Promise<number> {
  const entry = path.join(job.folder, tableEntry(table.name));
  await db.$executeRawUnsafe(`DECLARE backup NO SCROLL CURSOR FOR ${selectRows(table)}`);
  let total = 0;
  let rows: Row[];
  do {
    job.signal.throwIfAborted();
    rows = await db.$queryRawUnsafe<Row[]>(`FETCH ${rowsAtOnce} FROM backup`);
    await appendRows(entry, rows);
    total += rows.length;
  } while (rows.length === rowsAtOnce);
  await db.$executeRaw`CLOSE backup`;
  return total;
}

/** Copies `tables`, and the rest of those that were begun early, as they all are at one moment. */
export function takeSnapshot(
  ctx: Context,
  { tables, early, job }: { tables: Table[]; early: EarlyCopy[]; job: BackupJob },
): Promise<Snapshot> {
  async function read(db: Context['db']): Promise<Snapshot> {
    const createdAt = new Date().toISOString();
    for (const copy of early) await copy.catchUp(db);
    const copied: Snapshot['tables'] = [];
    for (const table of tables) copied.push({ ...table, rows: await copyTable(db, table, job) });

    const connections = await db.connection.findMany({ orderBy: { createdAt: 'asc' } });
    const projects = await db.project.findMany({
      orderBy: { createdAt: 'asc' },
      include: { tasks: { select: { id: true, status: true } } },
    });
    const mcpServers = await db.mcpServer.findMany({ orderBy: { createdAt: 'asc' } });
    const provider = await db.oidcProvider.findFirst();
    const opens = (sealed: string | null): boolean => ctx.secrets.unseal(sealed) !== null;
    return {
      createdAt,
      migrations: await db.$queryRawUnsafe<AppliedMigration[]>(selectApplied),
      tables: copied,
      sealedKeys: {
        oidcProvider: provider && opens(provider.sealedClientSecret) ? provider.name : undefined,
        mcpServers: mcpServers.filter((row) => opens(row.sealedSecrets)).map(({ name }) => name),
        connections: connections.filter((row) => opens(row.sealedApiKey)).map(({ name }) => name),
        projects: projects
          .filter((row) => opens(row.sealedCredentials) || opens(row.sealedForgeToken))
          .map(({ name }) => name),
      },
      projects,
    };
  }
  return ctx.db.$transaction(read, {
    isolationLevel: 'RepeatableRead',
    timeout: longestSnapshotMs,
  });
}
