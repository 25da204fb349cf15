import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Context } from '../platform/context.ts';
import { tableEntry } from './format.ts';
import type { BackupJob } from './job.ts';
import { type Report, trackProgress } from './progress.ts';
import { appendRows, type Row, rowsAtOnce, selectRows } from './rows.ts';
import type { Table } from './tables.ts';

/**
 * The log is too long to read in one transaction, which would stop an embedded server. It need not
 * be: an event never changes, and goes only with its whole session. So each session is copied to a
 * file of its own ahead of the snapshot, which then has only the newest events left to read.
 */
export class LogCopy {
  readonly table: Table;
  readonly #job: BackupJob;
  /** The sessions that there were at the last look, and how far each has been copied. */
  #copied = new Map<string, number>();

  constructor(table: Table, job: BackupJob) {
    this.table = table;
    this.#job = job;
  }

  #fileOf(sessionId: string): string {
    return path.join(this.#job.folder, `${sessionId}.events`);
  }

  /** Copies what has been appended since the last call, and forgets the sessions deleted since. */
  async catchUp(db: Context['db'], report: Report = () => {}): Promise<void> {
    const existing = await db.session.findMany({
      where: { deletedAt: null },
      select: { id: true, lastSeq: true },
    });
    const sessions = existing.filter(({ lastSeq }) => lastSeq > 0);
    const total = sessions.reduce((sum, { lastSeq }) => sum + lastSeq, 0);
    const count = trackProgress(report, 'Copying the session logs', total);
    const page = selectRows(
      this.table,
      'WHERE session_id = $1::uuid AND seq > $2::int AND seq <= $3::int ORDER BY seq',
    );

    for (const { id, lastSeq } of sessions) {
      for (let after = this.#copied.get(id) ?? 0; after < lastSeq; after += rowsAtOnce) {
        this.#job.signal.throwIfAborted();
        const upTo = Math.min(after + rowsAtOnce, lastSeq);
        await appendRows(this.#fileOf(id), await db.$queryRawUnsafe<Row[]>(page, id, after, upTo));
        count(upTo - after);
      }
    }
    this.#copied = new Map(sessions.map(({ id, lastSeq }) => [id, lastSeq]));
  }

  /** Joins the sessions into the table's entry, and says how many events that holds. */
  async finish(): Promise<number> {
    const entry = path.join(this.#job.folder, tableEntry(this.table.name));
    await appendRows(entry, []);
    let events = 0;
    for (const [id, lastSeq] of this.#copied) {
      await pipeline(createReadStream(this.#fileOf(id)), createWriteStream(entry, { flags: 'a' }));
      await rm(this.#fileOf(id));
      events += lastSeq;
    }
    return events;
  }
}
