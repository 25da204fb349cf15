import { agents } from '../agents/agents.ts';
import { loadInstructions } from '../agents/instructions.ts';
import { attachReferences } from '../history/attach-references.ts';
import { readHistory } from '../history/read-history.ts';
import { filesLeftOut } from '../runtimes/acp/files-left-out.ts';
import { openRuntime } from '../runtimes/runtime.ts';
import type { RunContext } from '../runs/run-context.ts';

/** Answers a turn, or goes on with one that has waited for approval. */
export async function takeTurn(job: RunContext): Promise<void> {
  const { api, run, writer, signal } = job;
  const agent = agents[run.agent];
  const runtime = await openRuntime(job);
  const bench = await agent.openBench(job);
  const { snapshot, branch, refreshError } = bench;
  const [history, instructions] = await Promise.all([
    readHistory(api, run, signal),
    loadInstructions(run, snapshot, filesLeftOut(run, bench)),
  ]);

  await runtime({
    job,
    bench,
    history: { ...history, current: await attachReferences(job, snapshot, history.current) },
    instructions,
    maxSteps: agent.maxSteps,
    async begin(facts) {
      if (history.current.steps.length > 0) return;
      await writer.write({
        type: 'turn.started',
        payload: { agent: run.agent, ...facts, branch, commit: snapshot.commit, refreshError },
      });
    },
  });
}
