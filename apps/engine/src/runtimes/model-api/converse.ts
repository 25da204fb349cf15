import { type Allowance, FailureError } from '@rumo/contract';
import type { Watcher } from '../../agents/watchers.ts';
import type { Step } from '../../history/history.ts';
import { assertAllowed } from '../../runs/run-writer.ts';
import { isAction, type Toolbox } from '../../tools/tool.ts';
import type { ContextWindow } from './context-window.ts';
import type { Speaker } from './speak.ts';
import { finishStep, takeStep } from './take-step.ts';

/** All that differs from one agent to another. */
export interface Hooks {
  tools: Toolbox;
  maxSteps: number;
  /** Decides what the model is shown. */
  context: ContextWindow;
  /** Look at each step, and tell the model what they notice. */
  watchers: Watcher[];
  beforeStep?: () => void;
  /** Whether the turn ends here, before its next step, for a person's sake. */
  givesWay(allowance: Allowance, lastStep: Step | undefined): boolean;
}

/** Says whether the model was nudged. */
async function watch(
  { context, watchers }: Hooks,
  step: Step,
  isEnding: boolean,
): Promise<boolean> {
  for (const watcher of watchers) {
    const note = await watcher({ history: context.history, step, isEnding });
    if (note) await context.addNote(note);
    if (note?.type === 'agent.nudged') return true;
  }
  return false;
}

/** The agent loop: ask the model, run the tools it calls, and go on until it answers without calling any. */
export async function converse(speaker: Speaker, first: Allowance, hooks: Hooks): Promise<void> {
  const { tools, context, maxSteps } = hooks;
  const { writer } = speaker.job;
  const { steps } = context.history.current;
  // A turn that has waited for approval stopped in the middle of its last step.
  let step = steps.at(-1);
  if (step) await finishStep(speaker, tools, step);
  let allowance = step ? await writer.checkIn() : first;
  let hasActed = false;
  const isOvertaken = async (): Promise<boolean> => hooks.givesWay(await writer.checkIn(), step);

  for (let taken = steps.length; !hooks.givesWay(allowance, step); taken += 1) {
    hasActed ||=
      step?.calls.some(({ name, result }) => !result?.failed && isAction(tools, name)) ?? false;
    if (taken >= maxSteps) throw new FailureError('step_limit');
    assertAllowed(allowance);

    hooks.beforeStep?.();
    step = await takeStep(speaker, tools, { context, isOvertaken });
    if (!step) return;
    const isEnding = step.calls.length === 0;
    if (isEnding && step.text === '' && !step.wasCutOff && !hasActed)
      throw new FailureError('empty_reply');
    if (!(await watch(hooks, step, isEnding)) && isEnding) return;
    allowance = await writer.checkIn();
  }
}
