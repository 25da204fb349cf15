import { readFile } from 'node:fs/promises';
import { type ApiClient, type Run, toStorable } from '@rumo/contract';
import { clonePath, latestTip, logPath, refreshClone } from '@rumo/git';
import type { Logger } from 'pino';

/** How an engine reaches its server, and whether it sees that server's data folder. */
export interface ServerLink {
  api: ApiClient;
  apiUrl: string;
  engineToken: string;
  /** The server's own, or else a folder that only engines use. */
  dataDir: string;
  sharesFolder: boolean;
  log: Logger;
}

/** The lease of a run, a trial or a preview. */
export interface ProjectLease {
  project: Run['project'];
  fencingToken: string;
  signal: AbortSignal;
}

/** The server holds each project's repository and logs. This keeps the engine's folder in step with them. */
export interface ServerFiles {
  /** The tip of the base branch as it is now. A source that is out of reach leaves the last copy, and the reason. */
  fetchBase(): Promise<{ commit: string; refreshError?: string }>;
  /** Brings in the source's other branches too, or throws the reason why not. */
  fetchBranches(): Promise<void>;
  fetchCommits(commits: string[]): Promise<void>;
  /** Replaces the engine's copy of a task's branch with the server's. */
  fetchTaskBranch(taskId: string): Promise<void>;
  /** Any engine may have written it. */
  readLog(logId: string): Promise<string>;

  // Each of these comes before the event or the result that names what it sends.
  sendCommit(commit: string): Promise<void>;
  /** `null` deletes the branch of the session's leased task. */
  sendTaskBranch(sessionId: string, tip: string | null): Promise<void>;
  sendLog(logId: string): Promise<void>;
}

const alreadyThere = (): Promise<void> => Promise.resolve();

/** In the server's own folder nothing has to travel, and the engine fetches the source itself. */
export function sharedFiles(
  { dataDir }: ServerLink,
  { project, signal }: ProjectLease,
): ServerFiles {
  const { id, source, baseBranch: branch } = project;
  const clone = clonePath(dataDir, id);
  return {
    async fetchBase() {
      const { commit, refreshError } = await latestTip(clone, { source, branch, signal });
      return { commit, refreshError: refreshError && toStorable(refreshError) };
    },
    fetchBranches: () => (source ? refreshClone(clone, source, signal) : alreadyThere()),
    fetchCommits: alreadyThere,
    fetchTaskBranch: alreadyThere,
    readLog: (logId) => readFile(logPath(dataDir, { projectId: id, logId }), 'utf8'),
    sendCommit: alreadyThere,
    sendTaskBranch: alreadyThere,
    sendLog: alreadyThere,
  };
}
