import { agents } from '../agents/agents.ts';
import { findNews } from '../agents/briefing.ts';
import type { Equipment } from '../agents/equipment.ts';
import { attachReferences } from '../history/attach-references.ts';
import { addBriefing } from '../history/history.ts';
import { readHistory } from '../history/read-history.ts';
import { showAttachments } from '../history/show-attachments.ts';
import type { RunContext } from '../runs/run-context.ts';
import { filesLeftOut } from '../runtimes/acp/files-left-out.ts';
import { openRuntime, type Turn } from '../runtimes/runtime.ts';
import { withAttachments } from '../tools/with-attachments.ts';

async function prepareTurn(job: RunContext, equipment: Equipment): Promise<Turn> {
  const { api, run, writer, signal } = job;
  const { snapshot, ref, refreshError } = equipment;
  const [read, allowance] = await Promise.all([
    readHistory(api, run, signal),
    writer.firstAllowance(),
  ]);
  const current = await attachReferences(job, snapshot, read.current);
  const history = { ...read, current };
  const leftOut = await showAttachments(job, history);
  const shown = [...history.earlier, current].flatMap(({ attachments }) => attachments ?? []);
  const surroundings = {
    run,
    snapshot: equipment.base ?? snapshot,
    leftOut: await filesLeftOut(run, equipment),
  };
  // A turn that has waited for approval goes on as it was.
  const isBriefed = current.start !== undefined && history.briefing.first !== null;
  const topics = isBriefed ? {} : await findNews(surroundings, history.briefing);
  const hasNews = Object.keys(topics).length > 0;
  if (hasNews) addBriefing(history.briefing, current, topics);

  return {
    job,
    equipment: { ...equipment, tools: withAttachments(equipment.tools, job, shown) },
    history,
    allowance,
    maxSteps: agents[run.agent].maxSteps,
    begin(facts) {
      if (!current.start) {
        current.start = {
          agent: run.agent,
          ...facts,
          branch: ref,
          commit: snapshot.commit,
          refreshError,
        };
        // Held for a moment, so that storing it does not delay the question to the model.
        writer.hold({ type: 'turn.started', payload: current.start });
        if (leftOut.length > 0)
          writer.add({ type: 'turn.attachments_left_out', payload: { leftOut } });
      }
      if (hasNews) writer.add({ type: 'turn.briefed', payload: { topics } });
    },
  };
}

/** Answers a turn, or goes on with one that has waited for approval. */
export async function takeTurn(job: RunContext): Promise<void> {
  const runtime = await openRuntime(job);
  const equipment = await agents[job.run.agent].equip(job);
  try {
    await runtime(await prepareTurn(job, equipment));
  } finally {
    await equipment.worktree?.close();
  }
}
