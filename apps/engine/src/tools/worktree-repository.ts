import { limits } from '@rumo/contract';
import {
  completePath,
  decodeText,
  GitError,
  listFiles,
  listWorktree,
  searchWorktree,
  type TextFile,
  tooLarge,
  type TreeEntry,
} from '@rumo/git';
import type { ServerFiles } from '../server/server-files.ts';
import { asStored, followLinks, relativeTo, withFile } from '../worktrees/agent-files.ts';
import type { AgentWorktree } from '../worktrees/agent-worktree.ts';
import { refFinder, type Repository } from './repository.ts';
import { ToolRefusal } from './tool.ts';

function readUpTo(root: string, name: string, maxBytes: number): Promise<Buffer | null> {
  return withFile(root, { name, mode: 'read' }, async (file, size) => {
    if (size > maxBytes) throw tooLarge(name, size, maxBytes);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(size), 0, size, 0);
    return buffer.subarray(0, bytesRead);
  });
}

/** Gives `null` if there is no such file. */
export async function readWorktreeFile(root: string, name: string): Promise<TextFile | null> {
  const bytes = await readUpTo(root, name, limits.fileBytes);
  return bytes && decodeText(name, bytes);
}

/** A dev agent's worktree, uncommitted and ignored files included. What git ignores is looked at only when it is named. */
export function worktreeRepository(worktree: AgentWorktree, server: ServerFiles): Repository {
  const { workFolder, base } = worktree;
  const root = workFolder.folder;

  async function list(name: string): Promise<TreeEntry[]> {
    const folder = await followLinks(root, name);
    const [files, committed] = await Promise.all([
      listWorktree(workFolder, { folder, withIgnored: false }),
      listFiles(base, folder),
    ]);
    const submodules = committed.filter((entry) => entry.isSubmodule).map((entry) => entry.path);
    return (
      files.length > 0 ? files : await listWorktree(workFolder, { folder, withIgnored: true })
    ).map((path) => ({ path, isSubmodule: submodules.includes(path) }));
  }

  async function readAt(path: string): Promise<TextFile | null> {
    const file = await readWorktreeFile(root, await followLinks(root, path));
    return file && { ...file, path };
  }

  return {
    head: base,
    takeSnapshot: () => worktree.saveSmallChanges(),
    at: refFinder(base, server),
    locate: (input = '.') => asStored(root, relativeTo(root, input)),
    list,
    async read(path) {
      const file =
        (await readAt(path)) ??
        (await readAt(completePath(await list('.'), path, 'in the worktree')));
      if (file) return file;
      throw new ToolRefusal(`There is no file ${path} in the worktree.`);
    },
    async readBytes(path) {
      const bytes = await readUpTo(root, await followLinks(root, path), limits.attachmentBytes);
      if (bytes) return bytes;
      throw new GitError('not_found', `There is no file ${path} in the worktree.`);
    },
    async search(search) {
      const under = await followLinks(root, search.under ?? '.');
      const found = await searchWorktree(workFolder, { ...search, under, withIgnored: false });
      const isMiss = found.matches.length + found.binaryMatches.length === 0;
      return isMiss && under !== '.'
        ? searchWorktree(workFolder, { ...search, under, withIgnored: true })
        : { ...found, skippedIgnored: true };
    },
  };
}
