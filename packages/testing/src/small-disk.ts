import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, rmSync, statfsSync } from 'node:fs';
import { scratchFolder } from './folders.ts';

/**
 * A tmpfs, for Linux. Mounting needs no privilege inside bubblewrap, and its folder is reached from
 * outside through /proc.
 */
export async function smallDisk(megabytes) {
  const mountPoint = scratchFolder('disk');
  const mount = ['--size', String(megabytes * 2 ** 20), '--perms', '0777', '--tmpfs', mountPoint];
  const holder = spawn('bwrap', ['--dev-bind', '/', '/', ...mount, 'sh', '-c', 'echo $$; cat']);
  const [pid] = await once(holder.stdout, 'data');
  const folder = `/proc/${String(pid).trim()}/root${mountPoint}`;
  const filler = `${folder}/filler`;
  return {
    folder,
    /** Takes all the room but that many megabytes, as another program might. */
    fill(leaving = 0) {
      const { bavail, bsize } = statfsSync(folder);
      try {
        appendFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - leaving * 2 ** 20)));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
    unmount: () => void holder.stdin.end(),
  };
}
