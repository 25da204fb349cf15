import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { inWorktree, type Worktree } from './worktree.ts';

/**
 * Rumo commits an agent's work as it goes, so git in the worktree would report no change. This gives
 * the agent's own git commands a HEAD at `baseCommit` instead, where the whole change is uncommitted
 * work. Files that were new at the last commit show in its diff too.
 */
export async function showChangeAsUncommitted(
  worktree: Worktree,
  baseCommit: string,
): Promise<void> {
  const view = { ...worktree, gitDir: path.join(worktree.gitDir, 'view') };
  const inView = (name: string): string => path.join(view.gitDir, name);
  await mkdir(view.gitDir, { recursive: true });
  await Promise.all([
    writeFile(inView('commondir'), `${worktree.clone}\n`),
    writeFile(inView('HEAD'), `${baseCommit}\n`),
    // Only one run uses a worktree at a time, so a lock is what a power cut left.
    ...['index', 'HEAD', 'ORIG_HEAD'].map((name) => rm(inView(`${name}.lock`), { force: true })),
    // git trusts a file's recorded state only if the file is older than the index.
    cp(path.join(worktree.gitDir, 'index'), inView('index'), { preserveTimestamps: true }),
  ]);
  await inWorktree(view, ['reset', '--quiet', '--no-refresh', '--intent-to-add']);
  await writeFile(path.join(worktree.folder, '.git'), `gitdir: ${view.gitDir}\n`);
}
