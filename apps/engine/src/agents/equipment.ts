import {
  branchTip,
  clonePath,
  findMissingContent,
  type Change,
  type Snapshot,
  taskRef,
} from '@rumo/git';

import type { RunContext, TaskJob } from '../runs/run-context.ts';
import { type DevContext, markAsKnown } from '../tools/dev-context.ts';
import { committedRepository } from '../tools/repository.ts';
import { equip, type Toolbox } from '../tools/tool.ts';
import { askingTools, devTools, readTools, reviewTools } from '../tools/toolsets.ts';
import { worktreeRepository } from '../tools/worktree-repository.ts';
import { AgentWorktree } from '../worktrees/agent-worktree.ts';
import { reportRefusedHosts } from '../worktrees/refused-hosts.ts';
import { changeOf, openForTurn } from '../worktrees/task-worktree.ts';

/** What an agent works with in one turn. */
export interface Equipment {
  /** For the repository. With `rumoTools`, they are all that a model can do. A coding agent has its own instead. */
  tools: Toolbox;
  /** For what only Rumo can do, such as showing a plan. */
  rumoTools: Toolbox;
  /** Only a dev agent has one, and with it the right to write. */
  worktree?: AgentWorktree;
  /** The ref that the turn reads, and the commit that it is at when the turn begins. */
  ref: string;
  snapshot: Snapshot;
  /** Of a task, a pull request or a commit: the files without its change. Guides are read there, so that no agent follows any that the change has written. */
  base?: Snapshot;
  refreshError?: string;
  /** Is called when the results of a step go to the model. */
  onResultsShown?: () => void;
}

/** What the question is about, or else the tip of the base branch. */
async function openToRead({
  dataDir,
  run: { project, subject },
  server,
  signal,
}: RunContext): Promise<Pick<Equipment, 'ref' | 'snapshot' | 'base' | 'refreshError'>> {
  const clone = clonePath(dataDir, project.id);
  if (!subject) {
    const { commit, refreshError } = await server.fetchBase();
    return { ref: project.baseBranch, snapshot: { clone, commit, signal }, refreshError };
  }
  const { ref, kind, commit, base, refreshError } = subject;
  const snapshot = { clone, commit, signal };
  // Anyone can open a pull request, and must not thereby write an agent's guides. A commit may be of one, or of a task.
  if (kind !== 'pull' && kind !== 'commit') return { ref, snapshot, refreshError };
  const trusted = base?.commit ?? (await branchTip(snapshot.clone, project.baseBranch));
  return { ref, snapshot, refreshError, base: { ...snapshot, commit: trusted } };
}

export async function equipToRead(job: RunContext, rumoTools: Toolbox = {}): Promise<Equipment> {
  const { subject } = job.run;
  const opened = await openToRead(job);
  const repository = {
    ...committedRepository(opened.snapshot, job.server),
    changeStart: subject?.base?.commit,
  };
  return { ...opened, tools: equip(readTools, () => repository), rumoTools };
}

/** As for a consultative session, it has no worktree and no tool that writes. */
export function equipToReview(job: TaskJob): Promise<Equipment> {
  const { dataDir, server, task, signal } = job;
  const { baseCommit, commit } = changeOf(task);
  const snapshot = { clone: clonePath(dataDir, task.projectId), commit, signal };
  const repository = {
    ...committedRepository(snapshot, server),
    changeStart: baseCommit,
  };
  return Promise.resolve({
    tools: equip(readTools, () => repository),
    rumoTools: equip(reviewTools, () => ({ ...job, snapshot })),
    ref: taskRef(task.id),
    snapshot,
    base: { ...snapshot, commit: baseCommit },
  });
}

async function prepare(job: TaskJob): Promise<{ change: Change; refreshError?: string }> {
  const { dataDir, task, server, signal } = job;
  const { refreshError } = await server.fetchBase();
  const { commit } = await job.writer.refreshIntegration();
  await server.fetchCommits([commit]);
  const missing = await findMissingContent({
    clone: clonePath(dataDir, task.projectId),
    commit,
    signal,
  });
  await job.writer.write({ type: 'task.prepared', payload: { baseCommit: commit, missing } });
  return { change: { baseCommit: commit, commit }, refreshError };
}

export async function equipToBuild(job: TaskJob): Promise<Equipment> {
  const { task } = job;
  const { change, refreshError } =
    task.baseCommit === null ? await prepare(job) : { change: changeOf(task) };
  const worktree = new AgentWorktree(job, { ...change, commit: await openForTurn(job, change) });

  const knownLines: DevContext['knownLines'] = new Map();
  // A write in the same step as a read was made without seeing it.
  const justRead: [path: string, lines: string[]][] = [];
  const context: Omit<DevContext, 'callSeq'> = {
    worktree,
    repository: {
      ...worktreeRepository(worktree, job.server),
      markAsRead: (path, lines) => justRead.push([path, lines]),
    },
    knownLines,
    background: [],
    reportRefusedHosts: (outcome) => reportRefusedHosts(job, outcome),
  };
  return {
    tools: {
      ...equip(readTools, () => context.repository),
      ...equip(devTools, (callSeq) => ({ ...context, callSeq })),
    },
    rumoTools: equip(askingTools, () => job.writer),
    worktree,
    ref: taskRef(task.id),
    snapshot: worktree.saved,
    base: worktree.base,
    onResultsShown() {
      for (const [path, lines] of justRead.splice(0)) markAsKnown(knownLines, path, lines);
    },
    refreshError,
  };
}
