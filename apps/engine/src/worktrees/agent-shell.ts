import { excludesFile, type WorkFolder } from '@rumo/git';
import type { RunningCommand, Shell } from '@rumo/sandbox';
import type { TaskJob } from '../runs/run-context.ts';
import { getApproval } from './get-approval.ts';
import { sandboxAccess } from './sandbox-access.ts';

export interface CommandRequest {
  command: string;
  network: boolean;
  background: boolean;
  /** Of the `tool.called` event that asks. */
  callSeq: number;
}

/** Runs a dev agent's commands for one turn. They share a sandbox, so one can call a server that another started. */
export class AgentShell {
  readonly #job: TaskJob;
  readonly #worktree: WorkFolder;
  readonly #shells: Shell[] = [];
  #shared: Shell | undefined;

  constructor(job: TaskJob, worktree: WorkFolder) {
    this.#job = job;
    this.#worktree = worktree;
  }

  /** Whether something that the agent started may be running. */
  get isOpen(): boolean {
    return this.#shells.some(({ isOpen }) => isOpen);
  }

  async start({ background, ...request }: CommandRequest): Promise<RunningCommand> {
    const { run, signal } = this.#job;
    const { isLoose } = await getApproval(this.#job, request);
    const timeoutSeconds = background ? undefined : run.project.commandTimeoutSeconds;
    if (!request.network && !isLoose) {
      let preface: string | undefined;
      if (!this.#shared?.isOpen) {
        await this.#shared?.close();
        const untold = this.#shared?.untoldLimit;
        preface = untold && `[About what an earlier command left running. ${untold}]\n`;
        this.#shared = await this.#open({ network: false, isLoose });
      }
      return this.#shared.start(request.command, { timeoutSeconds, signal, preface });
    }

    // What a person approved is for this command alone, so nothing that it starts outlives it.
    const shell = await this.#open({ network: request.network, isLoose });
    const running = shell.start(request.command, { timeoutSeconds, signal });
    const ended = running.ended.finally(() => shell.close());
    ended.catch(() => {});
    return { ended, takeOutput: running.takeOutput, end: running.end };
  }

  async close(): Promise<void> {
    await Promise.all(this.#shells.map((shell) => shell.close()));
  }

  async #open({ network, isLoose }: { network: boolean; isLoose: boolean }): Promise<Shell> {
    const access = sandboxAccess(this.#job, this.#worktree, network);
    // Otherwise the agent's git would list what the setup installed as part of its change.
    const env = {
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: 'core.excludesFile',
      GIT_CONFIG_VALUE_0: excludesFile(this.#worktree),
    };
    const shell = await this.#job.sandbox.openShell({ ...access, env }, { isLoose });
    this.#shells.push(shell);
    return shell;
  }
}
