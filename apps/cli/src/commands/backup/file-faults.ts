import { open, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { StartupError } from '@rumo/api';

/** For `.catch`. Words what the system said of a file that the person named; other errors pass. */
export function blameFile(verb: 'read' | 'write', file: string): (error: unknown) => never {
  return (error) => {
    const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
    const [code, words] = getSystemErrorMap().get(errno) ?? [];
    if (!code) throw error;
    const missing = verb === 'read' ? 'there is no such file' : 'its folder does not exist';
    const plainer: Record<string, string> = { ENOENT: missing, ENOSPC: 'the disk is full' };
    throw new StartupError(`Cannot ${verb} ${file}: ${plainer[code] ?? words}.`);
  };
}

export async function assertReadableFile(file: string): Promise<void> {
  const stats = await stat(file).catch(blameFile('read', file));
  if (!stats.isFile()) {
    const kind = stats.isDirectory() ? 'a folder' : 'not a plain file';
    throw new StartupError(`Cannot read ${file}: it is ${kind}. Give the name of a file.`);
  }
  await (await open(file).catch(blameFile('read', file))).close();
}
