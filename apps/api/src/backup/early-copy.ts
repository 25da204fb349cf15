import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Context } from '../platform/context.ts';
import { type Manifest, tableEntry } from './format.ts';
import type { BackupJob } from './job.ts';
import { type Report, trackProgress } from './progress.ts';
import { appendRows, type Row, rowsAtOnce, selectRows } from './rows.ts';
import type { Table } from './tables.ts';

/** A table whose rows never change, and go only with all the others of their owner. */
interface AppendOnly {
  step: string;
  rowsAtOnce: number;
  /** Picks the rows of the owner `$1` that come after its first `$2`, up to its row `$3`. */
  page: string;
  listOwners(db: Context['db']): Promise<{ id: string; rows: number }[]>;
}

export const appendOnlyTables: Record<string, AppendOnly> = {
  attachment_chunks: {
    step: 'Copying the attachments',
    rowsAtOnce: 2,
    page: 'WHERE attachment_id = $1::uuid ORDER BY start OFFSET $2::int LIMIT $3::int - $2::int',
    listOwners: (db) =>
      db.$queryRaw`SELECT attachment_id AS id, count(*)::int AS rows FROM attachment_chunks GROUP BY 1`,
  },
  session_events: {
    step: 'Copying the session logs',
    rowsAtOnce,
    page: 'WHERE session_id = $1::uuid AND seq > $2::int AND seq <= $3::int ORDER BY seq',
    listOwners: (db) =>
      db.$queryRaw`SELECT id, last_seq AS rows FROM sessions WHERE deleted_at IS NULL AND last_seq > 0`,
  },
};

/**
 * The logs and the attachments are too large to read in one transaction, which would stop an embedded
 * server. They need not be: each owner's rows are copied to a file of their own ahead of the snapshot,
 * which then has only the newest left to read.
 */
export class EarlyCopy {
  readonly #table: Table;
  readonly #rules: AppendOnly;
  readonly #job: BackupJob;
  /** The owners that there were at the last look, and how many rows of each have been copied. */
  #copied = new Map<string, number>();

  constructor(table: Table, rules: AppendOnly, job: BackupJob) {
    this.#table = table;
    this.#rules = rules;
    this.#job = job;
  }

  #fileOf(ownerId: string): string {
    return path.join(this.#job.folder, `${ownerId}.${this.#table.name}`);
  }

  /** Copies what has been appended since the last call, and forgets the owners deleted since. */
  async catchUp(db: Context['db'], report: Report = () => {}): Promise<void> {
    const { step, rowsAtOnce: atOnce } = this.#rules;
    const owners = await this.#rules.listOwners(db);
    const total = owners.reduce((sum, { rows }) => sum + rows, 0);
    const count = trackProgress(report, step, total);
    const page = selectRows(this.#table, this.#rules.page);

    for (const { id, rows } of owners) {
      for (let after = this.#copied.get(id) ?? 0; after < rows; after += atOnce) {
        this.#job.signal.throwIfAborted();
        const upTo = Math.min(after + atOnce, rows);
        await appendRows(this.#fileOf(id), await db.$queryRawUnsafe<Row[]>(page, id, after, upTo));
        count(upTo - after);
      }
    }
    this.#copied = new Map(owners.map(({ id, rows }) => [id, rows]));
  }

  /** Joins the owners' files into the table's entry, and says what that holds. */
  async finish(): Promise<Manifest['tables'][number]> {
    const entry = path.join(this.#job.folder, tableEntry(this.#table.name));
    await appendRows(entry, []);
    let total = 0;
    for (const [id, rows] of this.#copied) {
      await pipeline(createReadStream(this.#fileOf(id)), createWriteStream(entry, { flags: 'a' }));
      await rm(this.#fileOf(id));
      total += rows;
    }
    return { ...this.#table, rows: total };
  }
}
