import { FailureError } from '@rumo/contract';
import type { Instructions } from '../../agents/instructions.ts';
import type { Call, History, Step } from '../../history/fold-history.ts';
import { callTool, type Toolbox } from '../../tools/tool.ts';
import { type Answer, askModel, type Speaker } from './ask-model.ts';
import { ContextWindow } from './context-window.ts';

interface Conversation {
  instructions: Instructions;
  history: History;
  tools: Toolbox;
  maxSteps: number;
}

/** Asks the model, and stores whatever it said, even when the answer broke off. */
async function takeStep(speaker: Speaker, context: ContextWindow, tools: Toolbox): Promise<Answer> {
  const { writer } = speaker;
  const answer = await askModel(speaker, {
    ...(await context.prompt()),
    tools,
    onText: (text) => writer.show(text),
  });
  if (answer.error?.code === 'context_overflow' && answer.reply === '' && context.halve()) {
    return takeStep(speaker, context, tools);
  }

  if (answer.reasoning.trim())
    await writer.write({ type: 'agent.reasoned', payload: { text: answer.reasoning } });
  if (answer.reply.trim())
    await writer.write({ type: 'agent.replied', payload: { text: answer.reply } });
  if (answer.error) throw answer.error;
  return answer;
}

/** Gives a result to each call that has none. */
async function runCalls({ writer, signal }: Speaker, tools: Toolbox, calls: Call[]): Promise<void> {
  for (const call of calls.filter(({ result }) => !result)) {
    call.result = await callTool(tools, call);
    signal.throwIfAborted();
    await writer.write({ type: 'tool.returned', payload: { callId: call.callId, ...call.result } });
  }
}

/** The agent loop: ask the model, run the tools it calls, and go on until it answers without calling any. */
export async function converse(
  speaker: Speaker,
  { instructions, history, tools, maxSteps }: Conversation,
): Promise<void> {
  const steps = [...history.current.steps];
  const context = new ContextWindow(speaker, instructions, history);
  // A turn that has waited for approval stopped in the middle of its last step.
  await runCalls(speaker, tools, steps.at(-1)?.calls ?? []);

  while (steps.length < maxSteps) {
    const { reply, calls, original } = await takeStep(speaker, context, tools);
    if (calls.length === 0) {
      const hasAnswered = steps.some((step) =>
        step.calls.some(({ name, result }) => result?.failed === false && tools[name]?.isAnswer),
      );
      if (reply.trim() === '' && !hasAnswered) throw new FailureError('empty_reply');
      return;
    }
    const step: Step = { text: reply, original, calls: [] };
    for (const payload of calls) {
      const { seq } = await speaker.writer.write({ type: 'tool.called', payload });
      step.calls.push({ ...payload, seq });
    }
    await runCalls(speaker, tools, step.calls);
    steps.push(step);
    context.add(step);
  }
  throw new FailureError('step_limit');
}
