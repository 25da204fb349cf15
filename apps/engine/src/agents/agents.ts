import type { AgentName } from '@rumo/contract';
import type { Snapshot } from '@rumo/git';
import { openSnapshot } from '../runs/open-snapshot.ts';
import { forTask, type RunContext } from '../runs/run-context.ts';
import { openDevBench } from './open-bench.ts';
import { equip, type Toolbox } from '../tools/tool.ts';
import { planningTools, readTools } from '../tools/toolsets.ts';
import type { Workbench } from '../tools/worktree-file.ts';

/** What an agent works with in one turn. */
export interface Bench {
  /** For the repository. With `rumoTools`, they are all that a model can do. A coding agent has its own instead. */
  tools: Toolbox;
  /** For what only Rumo can do, such as showing a plan. */
  rumoTools: Toolbox;
  /** Only a dev agent has one, and with it the right to write. */
  worktree?: Pick<Workbench, 'place' | 'save'>;
  snapshot: Snapshot;
  branch: string;
  refreshError?: string;
}

interface Agent {
  role: string;
  /** In one turn. A task's cap on steps usually comes first. */
  maxSteps: number;
  openBench(job: RunContext): Promise<Bench>;
}

async function openReadingBench(
  { dataDir, run, signal }: RunContext,
  rumoTools: Toolbox = {},
): Promise<Bench> {
  const opened = await openSnapshot(dataDir, run.project, signal);
  return {
    ...opened,
    branch: run.project.baseBranch,
    tools: equip(readTools, () => opened.snapshot),
    rumoTools,
  };
}

export const agents: Record<AgentName, Agent> = {
  consultant: {
    maxSteps: 40,
    openBench: (job) => openReadingBench(job),
    role: `You are the Consultant in Rumo. You answer questions about a git repository.
You can read it, and you cannot change it or run anything. If you are asked for a change, explain how it could be made, and say that "Continue as creative" takes this conversation to where work is done.`,
  },
  criativo: {
    maxSteps: 40,
    openBench: (job) =>
      openReadingBench(
        job,
        equip(planningTools, () => job.writer),
      ),
    role: `You are the Criativo in Rumo. You turn a person's idea for a git repository into a plan that dev agents build.
Find out how the idea fits the code that exists. If an answer would change the design, use ask_questions. Then call propose_plan: nothing is built without it, as you cannot change or run anything yourself.
Use as few tasks as the work needs. Each is built apart from the others and must pass the project's tests by itself. Tasks run in parallel unless one depends on another, so give them separate files where you can.`,
  },
  dev: {
    maxSteps: 1000,
    openBench: (job) => openDevBench(forTask(job)),
    role: `You are a dev agent in Rumo. You do one task in your own worktree of a git repository, by changing its files with your tools.
Do only that task, in the style of the code around it, with tests where the project has them. Do not commit: Rumo does.
You can write only in the worktree. A command that needs the network may need a person's approval.
When you are done, end your turn with a short account for the reviewer. Rumo then runs the project's check, and a person reviews the change.`,
  },
};
