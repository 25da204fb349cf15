import { agents } from '../agents/agents.ts';
import { loadInstructions } from '../agents/instructions.ts';
import { readHistory } from '../history/read-history.ts';
import { converse } from '../runtimes/model-api/converse.ts';
import { openModel } from '../runtimes/model-api/open-model.ts';
import type { RunContext } from './run-context.ts';

/** Answers a turn, or goes on with one that has waited for approval. */
export async function takeTurn(job: RunContext): Promise<void> {
  const { api, run, writer, signal } = job;
  const agent = agents[run.agent];
  const model = await openModel(run.connection, signal);
  const { tools, snapshot, branch, refreshError } = await agent.openBench(job);
  const [history, instructions] = await Promise.all([
    readHistory(api, run, signal),
    loadInstructions(run, snapshot),
  ]);
  if (history.current.steps.length === 0) {
    await writer.write({
      type: 'turn.started',
      payload: {
        agent: run.agent,
        model: model.name,
        branch,
        commit: snapshot.commit,
        refreshError,
      },
    });
  }
  await converse(
    { model, writer, signal },
    { history, instructions, tools, maxSteps: agent.maxSteps },
  );
}
