import type { Snapshot } from '@rumo/git';
import { ModelError } from '@rumo/models';
import type { Instructions } from '../../agents/instructions.ts';
import type { Call, History } from '../../history/fold-history.ts';
import { callTool, type Toolbox } from '../../tools/tool.ts';
import { type Answer, askModel, type Speaker } from './ask-model.ts';
import { ContextWindow } from './context-window.ts';

const maxSteps = 40;

interface Conversation {
  instructions: Instructions;
  history: History;
  tools: Toolbox;
  snapshot: Snapshot;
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

async function runCalls(
  { writer, signal }: Speaker,
  { tools, snapshot }: Conversation,
  calls: Call[],
): Promise<Call[]> {
  for (const payload of calls) await writer.write({ type: 'tool.called', payload });

  const answered: Call[] = [];
  for (const call of calls) {
    const result = await callTool(tools, snapshot, call);
    signal.throwIfAborted();
    await writer.write({ type: 'tool.returned', payload: { callId: call.callId, ...result } });
    answered.push({ ...call, result });
  }
  return answered;
}

/** The agent loop: ask the model, run the tools it calls, and go on until it answers without calling any. */
export async function converse(speaker: Speaker, conversation: Conversation): Promise<void> {
  const context = new ContextWindow(speaker, conversation.instructions, conversation.history);
  for (let step = 0; step < maxSteps; step += 1) {
    const { reply, calls, original } = await takeStep(speaker, context, conversation.tools);
    if (calls.length === 0) {
      if (reply.trim() === '') throw new ModelError('empty_reply');
      return;
    }
    context.add({ text: reply, original, calls: await runCalls(speaker, conversation, calls) });
  }
  throw new ModelError('step_limit');
}
