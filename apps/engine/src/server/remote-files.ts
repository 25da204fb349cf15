import { existsSync, openAsBlob } from 'node:fs';
import { engineGitPath, fencingTokenHeader, incomingRef } from '@rumo/contract';
import {
  clonePath,
  fetchFromServer,
  GitError,
  logPath,
  mirroredRefs,
  openCache,
  pushToServer,
  type ServerRemote,
  taskRef,
} from '@rumo/git';
import pLimit, { type LimitFunction } from 'p-limit';
import { patientClient, patientGit } from './patience.ts';
import type { ProjectLease, ServerFiles, ServerLink } from './server-files.ts';

const commitsRemembered = 1000;

interface Cache {
  /** Fetches would trip over each other's ref locks. */
  oneAtATime: LimitFunction;
  /** That a commit exists does not show that a killed fetch has brought all of its files. */
  wholeCommits: Set<string>;
}

const caches = new Map<string, Cache>();

function cacheAt(path: string): Cache {
  const cache = caches.get(path) ?? { oneAtATime: pLimit(1), wholeCommits: new Set() };
  caches.set(path, cache);
  if (cache.wholeCommits.size > commitsRemembered || !existsSync(path)) cache.wholeCommits.clear();
  return cache;
}

export function leaseHeaders(
  { engineToken }: ServerLink,
  fencingToken: string,
): Record<string, string> {
  return { Authorization: `Bearer ${engineToken}`, [fencingTokenHeader]: fencingToken };
}

/** The engine has a cache of the repository, and never reaches the source. Commits travel by git's own transport. */
export function remoteFiles(
  link: ServerLink,
  { project, fencingToken, signal }: ProjectLease,
): ServerFiles {
  const { dataDir, log } = link;
  const api = patientClient(link.api, signal);
  const path = clonePath(dataDir, project.id);
  const remote: ServerRemote = {
    url: new URL(engineGitPath, link.apiUrl).href,
    headers: leaseHeaders(link, fencingToken),
  };
  /** The commits and logs that the server is known to have. */
  const onServer = new Set<string>();
  let sentTip: string | null | undefined;

  function fetch(wanted: string[]): Promise<void> {
    const attempt = (): Promise<void> => fetchFromServer(path, { ...remote, signal }, wanted);
    return patientGit(link.api, signal, () => cacheAt(path).oneAtATime(attempt));
  }

  async function fetchCommits(commits: string[], { withBranches = false } = {}): Promise<void> {
    const { wholeCommits } = cacheAt(path);
    const [first] = commits;
    if (first && (withBranches || !commits.every((commit) => wholeCommits.has(commit)))) {
      await openCache(path, first);
      // The branches come too, or git would not know which history need not be sent next time.
      await fetch([...mirroredRefs, ...new Set(commits)]);
    }
    for (const commit of commits) {
      wholeCommits.add(commit);
      onServer.add(commit);
    }
  }

  async function fetchSource(withOtherBranches: boolean): ReturnType<ServerFiles['fetchBase']> {
    const body = { branch: project.baseBranch, withOtherBranches };
    const tip = await api('fetchSource', { body, fencingToken });
    await fetchCommits([tip.commit], { withBranches: withOtherBranches });
    return tip;
  }

  async function sendCommit(commit: string): Promise<void> {
    if (onServer.has(commit)) return;
    // The push itself is not aborted, so a turn that a shutdown interrupts still sends what it has written.
    await patientGit(link.api, signal, () =>
      pushToServer(path, remote, `${commit}:${incomingRef}`),
    );
    onServer.add(commit);
    cacheAt(path).wholeCommits.add(commit);
  }

  return {
    fetchBase: () => fetchSource(false),
    async fetchBranches() {
      const { refreshError } = await fetchSource(true);
      if (refreshError) throw new GitError('unavailable', refreshError);
    },
    fetchCommits,
    // As a pattern, it also covers a branch that the server does not have.
    fetchTaskBranch: (taskId) => fetch([`+${taskRef(taskId)}*:${taskRef(taskId)}*`]),
    readLog: async (logId) =>
      new Response(await api('fetchLog', { params: { logId }, fencingToken })).text(),
    sendCommit,
    async sendTaskBranch(sessionId, commit) {
      if (commit === sentTip) return;
      if (commit) await sendCommit(commit);
      await api('moveTaskBranch', { params: { sessionId }, body: { commit }, fencingToken });
      sentTip = commit;
    },
    async sendLog(logId) {
      if (onServer.has(logId)) return;
      const file = await openAsBlob(logPath(dataDir, { projectId: project.id, logId }));
      // The verdict and an excerpt are in the event, and matter more than the whole log.
      await api('storeLog', { params: { logId }, file, fencingToken }).then(
        () => onServer.add(logId),
        (error: unknown) => log.warn({ reason: String(error) }, "Could not send a command's log"),
      );
    },
  };
}
