import { constants } from 'node:fs';
import { type FileHandle, mkdir, open, readdir, realpath } from 'node:fs/promises';
import path from 'node:path';
import { GitError, unreadable } from '@rumo/git';
import { isInside, workspacePath } from '@rumo/sandbox';

// An agent's commands can change its worktree at any moment, and Rumo reads and writes there with the
// server's rights. So no check of a path is relied on: each folder is opened from the one before it.

const { O_CREAT, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_RDWR } = constants;
/** macOS cannot name an open folder, but can refuse a symlink anywhere in a path. */
const noFollow = process.platform === 'darwin' ? 0x2000_0000 : O_NOFOLLOW;

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

/** Some file systems ignore letter case, trailing dots and invisible characters. */
function isGitFolder(name: string): boolean {
  return /^\.git[. ]*$/i.test(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
}

/** The path from the worktree's root, which is itself `.`. Commands print paths with either of its two prefixes. */
export function relativeTo(root: string, input: string): string {
  const given = path.resolve(root, input.trim());
  const prefix = [root, workspacePath].find((each) => isInside(each, given));
  if (prefix === undefined || /\p{Cc}/u.test(given)) {
    throw new GitError(
      'not_found',
      `"${input}" is outside the worktree. Use a path from its root, such as src/index.js.`,
    );
  }
  const name = path.relative(prefix, given) || '.';
  if (name.split(path.sep).some(isGitFolder))
    throw unreadable(name, 'is in .git, which Rumo looks after');
  return name;
}

/** The same path, with each name's accents stored as they are in a file or folder that is there. */
export async function asStored(root: string, name: string): Promise<string> {
  if (name.normalize('NFC') === name.normalize('NFD')) return name;
  let found = '';
  for (const part of name.split(path.sep)) {
    const present = await readdir(path.join(root, found)).catch((): string[] => []);
    const twin = present.find((each) => each.normalize() === part.normalize());
    found = path.join(found, present.includes(part) ? part : (twin ?? part));
  }
  return found;
}

/** Where the path leads, if that is inside the worktree. A path that is not there is given back. */
export async function followLinks(root: string, name: string): Promise<string> {
  const [realRoot, target] = await Promise.all([
    realpath(root),
    realpath(path.join(root, name)).catch(() => null),
  ]);
  if (target === null) return name;
  if (!isInside(realRoot, target))
    throw unreadable(name, 'is a symlink that leads outside the worktree');
  return relativeTo(realRoot, target);
}

const flags = { read: O_RDONLY, create: O_RDWR | O_CREAT };

async function openStepwise(
  root: string,
  name: string,
  mode: keyof typeof flags,
): Promise<FileHandle> {
  const parts = name.split(path.sep);
  let walked = await realpath(root);
  let handle = await open(walked, O_RDONLY | O_DIRECTORY);
  for (const [index, part] of parts.entries()) {
    const parent = handle;
    const next = `${process.platform === 'linux' ? `/proc/self/fd/${parent.fd}` : walked}/${part}`;
    const isFolder = index < parts.length - 1;
    try {
      // If it cannot be made, opening it says why.
      if (isFolder && mode === 'create') await mkdir(next).catch(() => {});
      handle = await open(next, noFollow | O_NONBLOCK | (isFolder ? O_DIRECTORY : flags[mode]));
    } finally {
      await parent.close();
    }
    walked = path.join(walked, part);
  }
  return handle;
}

const refusals: Record<string, string> = {
  ELOOP: 'is a symlink. Name the file that it leads to, if that is in the worktree',
  ENOTDIR: 'lies in something that is a file or a symlink, not a folder',
  EISDIR: 'is a folder',
  EACCES: 'cannot be opened, because of its permissions',
  ENAMETOOLONG: 'is too long a name',
  ENXIO: 'is not a regular file',
};

/** Gives `work` a regular file, reached through no symlink, and its size. Gives `null` if it is not there. */
export async function withFile<Result>(
  root: string,
  { name, mode }: { name: string; mode: keyof typeof flags },
  work: (file: FileHandle, size: number) => Promise<Result>,
): Promise<Result | null> {
  let file: FileHandle;
  try {
    file = await openStepwise(root, name, mode);
  } catch (error) {
    if (hasCode(error, 'ENOENT') && mode !== 'create') return null;
    const why = Object.entries(refusals).find(([code]) => hasCode(error, code))?.[1];
    throw why ? unreadable(name, why) : error;
  }
  try {
    const stats = await file.stat();
    if (!stats.isFile())
      throw unreadable(name, stats.isDirectory() ? 'is a folder' : 'is not a regular file');
    return await work(file, stats.size);
  } finally {
    await file.close();
  }
}
