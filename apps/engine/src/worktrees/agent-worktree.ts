import { givenCommits } from '@rumo/contract';
import {
  commitSmallChanges,
  commitWorktree,
  type Saved,
  showChangeAsUncommitted,
  type Snapshot,
  taskRef,
  type WorkFolder,
} from '@rumo/git';
import pLimit from 'p-limit';
import { hiddenFrom, type TaskJob } from '../runs/run-context.ts';
import { AgentShell } from './agent-shell.ts';
import { worktreeOf } from './task-worktree.ts';

/** Long enough for a step's edits to share one commit, and for the model to be asked first. */
const saveAfterMs = 1000;

export interface SavedSnapshot extends Snapshot {
  /** The files whose changes are too bulky to be in it yet. */
  skipped: string[];
}

/**
 * A task's worktree while its agent has a turn. Whatever changes is committed to the task's branch
 * soon after, so that people see the change grow and a lost folder loses little.
 */
export class AgentWorktree {
  readonly workFolder: WorkFolder;
  readonly shell: AgentShell;
  /** What the task's change is measured from. */
  readonly base: Snapshot;
  /** The task's branch, as it was last saved. */
  saved: Snapshot;
  /** What git would not take at that save, with the reasons. */
  leftOut: string[] = [];
  readonly #job: TaskJob;
  readonly #oneAtATime = pLimit(1);
  #saveTimer: NodeJS.Timeout | undefined;
  #isShownToGit = false;
  #isLent = false;
  #hasSaveFailed = false;

  constructor(job: TaskJob, { baseCommit, commit }: { baseCommit: string; commit: string }) {
    const workFolder = worktreeOf(job, 'agent');
    const { folder, clone } = workFolder;
    const confinement = { folder, readOnly: [folder], writable: [clone], hidden: hiddenFrom(job) };
    this.#job = job;
    this.shell = new AgentShell(job, workFolder);
    this.workFolder = {
      ...workFolder,
      confine: (argv) =>
        this.shell.isOpen || this.#isLent ? job.sandbox.confine(argv, confinement) : argv,
    };
    this.base = { clone, commit: baseCommit, signal: job.signal };
    this.saved = { ...this.base, commit };
    if (!job.sharesFolder) job.writer.beforeResult = () => this.#keepStep();
  }

  /** A coding agent can change any file at any moment while `work` lasts. */
  async lendTo(work: (workFolder: WorkFolder) => Promise<void>): Promise<void> {
    await this.showChangeToGit();
    this.#isLent = true;
    await work(this.workFolder).finally(() => (this.#isLent = false));
  }

  async save(): Promise<Snapshot> {
    await this.#saveWith(commitWorktree);
    return this.saved;
  }

  /** Leaves bulky output for the save that ends the turn, since it may be deleted before then. */
  async saveSmallChanges(): Promise<SavedSnapshot> {
    const { commit, skipped } = await this.#saveWith(commitSmallChanges);
    return { ...this.saved, commit, skipped };
  }

  /** If this fails, the save that ends the turn fails too, and says why. */
  saveSoon(): void {
    this.#saveTimer ??= setTimeout(() => void this.saveSmallChanges().catch(() => {}), saveAfterMs);
  }

  /** Makes git commands in the worktree show the task's change as it is now. */
  async showChangeToGit(): Promise<void> {
    await this.saveSmallChanges();
    await this.#oneAtATime(() => showChangeAsUncommitted(this.workFolder, this.base.commit));
    this.#isShownToGit = true;
  }

  /** Runs `start` when no save is under way, because one that began before any command ran is not confined. */
  startCommand<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.shell.isOpen) return start();
    return this.#oneAtATime(async () => {
      // A script may call git, though the command does not name it.
      if (!this.#isShownToGit) await showChangeAsUncommitted(this.workFolder, this.base.commit);
      this.#isShownToGit = true;
      return start();
    });
  }

  /** Ends whatever the agent left running, and saves. */
  async close(): Promise<void> {
    await this.shell.close();
    await this.save();
  }

  /** Another engine would go on from the log, so what a step has changed reaches the server before its result does. */
  async #keepStep(): Promise<void> {
    const isSaved =
      !this.#saveTimer && !this.#isLent && (await this.#oneAtATime(() => !this.#hasSaveFailed));
    if (!isSaved) await this.saveSmallChanges();
  }

  #saveWith<Result extends Saved>(
    commitFiles: (worktree: WorkFolder, ref: string, given: string[]) => Promise<Result>,
  ): Promise<Result> {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    return this.#oneAtATime(async () => {
      this.#hasSaveFailed = true;
      // Git knows nothing of leases, and the branch may be another engine's by now.
      await this.#job.writer.renewLease();
      const task = { ...this.#job.task, baseCommit: this.base.commit };
      const saved = await commitFiles(this.workFolder, taskRef(task.id), givenCommits(task));
      await this.#job.server.sendTaskBranch(task.sessionId, saved.commit);
      this.#hasSaveFailed = false;
      this.leftOut = saved.leftOut;
      this.saved = { ...this.saved, commit: saved.commit };
      return saved;
    });
  }
}
