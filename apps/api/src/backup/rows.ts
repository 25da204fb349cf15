import { appendFile } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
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

function asArray(lines: Buffer[]): string {
  return `[${Buffer.concat(lines).toString().trimEnd().replaceAll('\n', ',')}]`;
}

/** The rows of a table's entry, some at a time, as the text of a JSON array. */
export async function* readRows(entry: Readable): AsyncGenerator<string> {
  // A failure of either stream surfaces in the loop, so the callback has nothing to do.
  const chunks: AsyncIterable<Buffer> = pipeline(entry, createGunzip(), () => {});
  let held: Buffer[] = [];
  let heldBytes = 0;
  for await (const chunk of chunks) {
    heldBytes += chunk.length;
    const cut = heldBytes < bytesAtOnce ? 0 : chunk.lastIndexOf('\n') + 1;
    if (cut > 0) {
      yield asArray([...held, chunk.subarray(0, cut)]);
      [held, heldBytes] = [[], 0];
    }
    held.push(chunk.subarray(cut));
  }
  yield asArray(held);
}
