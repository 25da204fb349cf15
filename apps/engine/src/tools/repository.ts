import { buffer } from 'node:stream/consumers';
import { limits } from '@rumo/contract';
import {
  GitError,
  listFiles,
  readFile,
  repositoryPath,
  type Search,
  searchFiles,
  type SearchResult,
  type Snapshot,
  snapshotAt,
  streamBlob,
  type TextFile,
  type TreeEntry,
} from '@rumo/git';
import type { ServerFiles } from '../server/server-files.ts';
import type { SavedSnapshot } from '../worktrees/agent-worktree.ts';

/** What the read tools read: a commit or, for a dev agent, its worktree as it is. */
export interface Repository {
  /** What `HEAD` means. For a dev agent it is the commit that its change starts from. */
  head: Snapshot;
  /** Where the change that is being asked about, or reviewed, starts from. */
  changeStart?: string;
  /** Makes a commit of the files as they are now, unless there is one. */
  takeSnapshot(): Promise<SavedSnapshot>;
  at(ref: string): Promise<Snapshot>;
  /** The path from the root, for a path as the model gave it. The rest take such a path. */
  locate(input?: string): Promise<string>;
  read(path: string): Promise<TextFile>;
  readBytes(path: string): Promise<Uint8Array>;
  list(folder: string): Promise<readonly TreeEntry[]>;
  search(search: Search): Promise<SearchResult & { skippedIgnored?: boolean }>;
  /** Is told of the lines of a file that the model has been shown. */
  markAsRead?(path: string, lines: string[]): void;
}

/** A turn makes sure only of the base branch, so the rest are fetched when one is first named. */
export function refFinder(head: Snapshot, server: ServerFiles): Repository['at'] {
  let fetched: Promise<string> | undefined;
  const fetchAll = (): Promise<string> =>
    server.fetchBranches().then(
      () => '',
      (error: unknown) => ` The source could not be fetched: ${String(error)}`,
    );
  return async (ref) => {
    const isFixed = /^(HEAD|@|[\da-f]{7,})([~^]|$)/.test(ref);
    const known = isFixed && (await snapshotAt(head, ref).catch(() => null));
    if (known) return known;
    const fault = await (fetched ??= fetchAll());
    return snapshotAt(head, ref).catch((error: unknown) => {
      throw error instanceof GitError ? new GitError(error.reason, error.message + fault) : error;
    });
  };
}

export function committedRepository(snapshot: Snapshot, server: ServerFiles): Repository {
  return {
    head: snapshot,
    takeSnapshot: () => Promise.resolve({ ...snapshot, skipped: [] }),
    at: refFinder(snapshot, server),
    locate: (input = '.') => Promise.resolve(repositoryPath(input)),
    read: (path) => readFile(snapshot, path, limits.fileBytes),
    readBytes: async (path) => buffer(await streamBlob(snapshot, path, limits.attachmentBytes)),
    list: (folder) => listFiles(snapshot, folder),
    search: (search) => searchFiles(snapshot, search),
  };
}
