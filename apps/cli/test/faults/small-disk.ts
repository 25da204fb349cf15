import { appendFileSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { bin, scratchFolder } from '@rumo/testing';
import { installation, startFor } from './plan.ts';

const megabyte = 2 ** 20;

/** Starts Rumo with its data folder on a tmpfs, which bubblewrap can mount with no privilege. */
export async function startOnSmallDisk(context) {
  const { dataDir: contents, env } = await installation('embedded');
  const dataDir = scratchFolder('disk');
  const command = path.join(scratchFolder(), 'rumo');
  const script = `#!/bin/sh
    exec bwrap --dev-bind / / --size ${160 * megabyte} --tmpfs '${dataDir}' --die-with-parent \\
      sh -c 'echo $$ > "${command}.pid" && cp -r "${contents}/." "${dataDir}" && exec "$@"' sh '${bin}' "$@"`;
  writeFileSync(command, script, { mode: 0o755 });
  const rumo = await startFor(context, { command, dataDir, env });

  const folder = `/proc/${readFileSync(`${command}.pid`, 'utf8').trim()}/root${dataDir}`;
  const filler = path.join(folder, 'filler');
  const disk = {
    /** The data folder, as other processes reach it. */
    folder,
    /** Takes all the room but that many megabytes, as another program might. */
    fill(leaving = 0) {
      const { bavail, bsize } = statfsSync(folder);
      try {
        appendFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - leaving * megabyte)));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
  };
  return { rumo, disk };
}
