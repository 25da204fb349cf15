import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { syncPath } from './sync-files.ts';

/** The parts of PGlite's Emscripten module that are hooked here. It has no types for them. */
interface Internals {
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
  _PostgresMainLoopOnce: () => void;
}

/** The exit status with which PGlite unwinds from an ordinary SQL error. */
const sqlErrorStatus = 100;

const settings = [
  'fsync=on',
  'wal_sync_method=fsync',
  'timezone=UTC',
  // The system caches the files as well, and can take that memory back.
  'shared_buffers=32MB',
  'min_wal_size=32MB',
  'max_wal_size=128MB',
];

/** PGlite as it ships never syncs, so a power cut would lose writes that it had acknowledged. */
function hookFsync({ NODEFS }: Internals): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    // Emscripten holds no descriptor for a directory.
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

/** It also swallows a crash, such as the PANIC at a full disk, and goes on from whatever that left in memory. */
function hookCrashes(internals: Internals, onCrash: (error: unknown) => never): void {
  const step = internals._PostgresMainLoopOnce;
  internals._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status !== sqlErrorStatus) onCrash(error);
      throw error;
    }
  };
}

export async function openDurablePglite(
  dataDir: string,
  onCrash: (error: unknown) => never,
): Promise<PGlite> {
  const database = await PGlite.create({
    dataDir,
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
  });
  const internals = database.Module as unknown as Internals;
  hookFsync(internals);
  hookCrashes(internals, onCrash);
  return database;
}
