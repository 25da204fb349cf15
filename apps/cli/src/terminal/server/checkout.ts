import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';

export interface Checkout {
  root: string;
  /** The checkout that a linked worktree belongs to, or else `root`. */
  mainRoot: string;
  /** URLs and absolute paths, with `origin` first. */
  remotes: string[];
}

async function git(...args: string[]): Promise<string[]> {
  const { stdout } = await promisify(execFile)('git', args).catch(() => ({ stdout: '' }));
  return stdout.split('\n').filter(Boolean);
}

/** As git sees it, a colon before any slash makes an address. */
export function isUrl(source: string): boolean {
  return /^[^/]+:/.test(source);
}

/** The checkout that the command runs in, if any. */
export async function readCheckout(): Promise<Checkout | null> {
  const [[root, gitFolder], lines] = await Promise.all([
    git('rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir'),
    git('remote', '--verbose'),
  ]);
  if (!root || !gitFolder) return null;
  const isOrigin = (line: string): number => Number(line.startsWith('origin\t'));
  const remotes = lines
    .toSorted((a, b) => isOrigin(b) - isOrigin(a))
    .flatMap((line) => /\t(.+) \((?:fetch|push)\)/.exec(line)?.[1] ?? [])
    .map((remote) => (isUrl(remote) ? remote : path.resolve(root, remote)));
  return { root, mainRoot: gitFolder.replace(/\/\.git$/, ''), remotes: [...new Set(remotes)] };
}

/** `HEAD` means something else in Rumo's clone, so it is replaced by what is checked out here. */
export async function withoutHead(ref: string): Promise<string> {
  const rest = /^HEAD([~^].*)?$/.exec(ref);
  if (!rest) return ref;
  const [branch] = await git('branch', '--show-current');
  const [head = 'HEAD'] = branch ? [branch] : await git('rev-parse', 'HEAD');
  return head + (rest[1] ?? '');
}
