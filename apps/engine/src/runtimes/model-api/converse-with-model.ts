import type { Model } from '@rumo/models';
import { watchersFor } from '../../agents/watchers.ts';
import type { Step } from '../../history/history.ts';
import type { Turn } from '../runtime.ts';
import { ContextWindow } from './context-window.ts';
import { converse } from './converse.ts';

function hasAsked(step: Step | undefined): boolean {
  return (
    step?.calls.some(({ name, result }) => name === 'ask_questions' && !result?.failed) ?? false
  );
}

/** Has Rumo's own loop answer a turn, with the hooks that its agent needs. */
export function converseWithModel(model: Model, turn: Turn): Promise<void> {
  const { job, equipment, history, allowance, maxSteps } = turn;
  const speaker = { model, job };
  const tools = { ...equipment.tools, ...equipment.rumoTools };
  turn.begin({ model: model.name });
  return converse(speaker, allowance, {
    tools,
    maxSteps,
    context: new ContextWindow(speaker, tools, history),
    beforeStep: equipment.onResultsShown,
    watchers: watchersFor(equipment),
    // A question gets a whole answer before the next is taken. A task hears a correction at once.
    givesWay: ({ isMessageWaiting }, lastStep) =>
      job.run.task !== null && (isMessageWaiting || hasAsked(lastStep)),
  });
}
