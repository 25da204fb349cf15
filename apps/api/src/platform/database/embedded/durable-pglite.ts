import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

/** The part of Emscripten's Node file system that the fsync hook needs. PGlite has no type for it. */
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** PGlite as it ships never syncs, so a power cut would lose writes that it had acknowledged. */
export async function openDurablePglite(dataDir: string): Promise<PGlite> {
  const database = await PGlite.create({
    dataDir,
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['fsync=on', 'wal_sync_method=fsync', 'timezone=UTC'].flatMap((setting) => [
        '-c',
        setting,
      ]),
    ],
  });

  const { NODEFS } = database.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    // Emscripten holds no descriptor for a directory.
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
  return database;
}
