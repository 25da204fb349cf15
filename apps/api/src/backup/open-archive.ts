import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer, json, text } from 'node:stream/consumers';
import { Header } from 'tar';
import { StartupError } from '../platform/errors.ts';
import {
  anyManifest,
  entriesOf,
  formatVersion,
  type Manifest,
  manifestEntry,
  manifestSchema,
  trailerBytes,
  trailerOf,
} from './format.ts';

const blockBytes = 512;

/** Entries are read where they lie. Nothing is unpacked, so no name in an archive becomes a path. */
export interface Archive {
  manifest: Manifest;
  read(entry: string): Readable;
}

interface Range {
  start: number;
  size: number;
}

function readRange(file: string, { start, size }: Range): Readable {
  return size === 0 ? Readable.from([]) : createReadStream(file, { start, end: start + size - 1 });
}

function damaged(file: string, fault: string): StartupError {
  return new StartupError(`${file} is damaged: ${fault}. Use another copy of it.`);
}

async function verifyBytes(file: string): Promise<void> {
  const opening = await text(readRange(file, { start: 0, size: manifestEntry.length }));
  if (opening !== manifestEntry)
    throw new StartupError(`${file} is not a Rumo archive. Give a file that "rumo backup" wrote.`);

  const size = Math.max(0, (await stat(file)).size - trailerBytes);
  const digest = createHash('sha256');
  for await (const chunk of readRange(file, { start: 0, size })) digest.update(chunk as Buffer);
  const trailer = await text(readRange(file, { start: size, size: trailerBytes }));
  if (trailer !== trailerOf(digest.digest('hex')))
    throw damaged(file, 'it has been cut short or changed, since its checksum does not match');
}

async function* listEntries(file: string): AsyncGenerator<[string, Range]> {
  for (let start = 0; ;) {
    const block = await buffer(readRange(file, { start, size: blockBytes }));
    if (block.length < blockBytes) throw damaged(file, 'it ends in the middle of an entry');
    const { nullBlock, cksumValid, type, path, size = 0 } = new Header(block);
    if (nullBlock) return;
    if (!cksumValid || type !== 'File' || !path)
      throw damaged(file, 'it holds something that is not a plain file');
    yield [path, { start: start + blockBytes, size }];
    start += blockBytes * (1 + Math.ceil(size / blockBytes));
  }
}

async function readManifest(file: string, range: Range): Promise<Manifest> {
  const content = await json(readRange(file, range)).catch(() => null);
  const version = anyManifest.safeParse(content).data?.version;
  if (version !== undefined && version > formatVersion) {
    throw new StartupError(
      `The archive was written by a newer Rumo (its format is version ${version}). Upgrade Rumo.`,
    );
  }
  const { data: manifest } = manifestSchema.safeParse(content);
  if (!manifest) throw damaged(file, 'its manifest cannot be read');
  return manifest;
}

/** Checks every byte of an archive, and that it holds exactly what its manifest lists. */
export async function openArchive(file: string): Promise<Archive> {
  await verifyBytes(file);

  let manifest: Manifest | undefined;
  const ranges = new Map<string, Range>();
  for await (const [entry, range] of listEntries(file)) {
    // Before looking any further, since a newer format may lay out the rest differently.
    manifest ??= await readManifest(file, range);
    ranges.set(entry, range);
  }
  if (!manifest) throw damaged(file, 'it is empty');

  function rangeOf(entry: string): Range {
    const range = ranges.get(entry);
    if (!range) throw damaged(file, `${entry} is missing`);
    return range;
  }
  const listed = new Set(entriesOf(manifest));
  listed.forEach(rangeOf);
  const stray = [...ranges.keys()].find((entry) => !listed.has(entry));
  if (stray) throw damaged(file, `${JSON.stringify(stray)} does not belong in it`);

  return { manifest, read: (entry) => readRange(file, rangeOf(entry)) };
}
