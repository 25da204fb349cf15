import { appendFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGunzip, gzip } from 'node:zlib';
import { quoted, type Table } from './tables.ts';

/** Few enough to hold in memory, and to keep a request that comes next waiting only a moment. */
export const rowsAtOnce = 500;
const bytesAtOnce = 1024 * 1024;

const compress = promisify(gzip);

export interface Row {
  line: string;
}

/** The database writes the JSON, and reads it back, so no value passes through JavaScript's types. */
export function selectRows(from: Table, clauses = ''): string {
  const { table, columns } = quoted(from);
  return `SELECT row_to_json(kept)::text AS line FROM (SELECT ${columns} FROM ${table} ${clauses}) AS kept`;
}

/** gzip files that are joined end to end are one gzip file. */
export async function appendRows(file: string, rows: Row[]): Promise<void> {
  await appendFile(file, await compress(rows.map(({ line }) => `${line}\n`).join('')));
}

/** Hands over the rows of a table's entry, some at a time, as the text of a JSON array. */
export function readRows(entry: Readable, take: (rows: string) => Promise<void>): Promise<void> {
  const asArray = (lines: Buffer): string =>
    `[${lines.toString().trimEnd().replaceAll('\n', ',')}]`;
  return pipeline(entry, createGunzip(), async (chunks: AsyncIterable<Buffer>) => {
    let held: Buffer[] = [];
    let heldBytes = 0;
    for await (const chunk of chunks) {
      heldBytes += chunk.length;
      const cut = heldBytes < bytesAtOnce ? 0 : chunk.lastIndexOf('\n') + 1;
      if (cut > 0) {
        await take(asArray(Buffer.concat([...held, chunk.subarray(0, cut)])));
        [held, heldBytes] = [[], 0];
      }
      held.push(chunk.subarray(cut));
    }
    await take(asArray(Buffer.concat(held)));
  });
}
