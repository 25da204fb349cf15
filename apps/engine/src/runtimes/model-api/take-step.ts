import { type Attachment, type EventBody, excerpt, toStorable } from '@rumo/contract';
import type { Answer, Question } from '@rumo/models';
import pLimit from 'p-limit';
import { storePicture } from '../../attachments/attachment-files.ts';
import { type Call, type Step, textPart } from '../../history/history.ts';
import type { RunContext } from '../../runs/run-context.ts';
import { callTool, type ToolAnswer } from '../../tools/call-tool.ts';
import { isAction, type Toolbox } from '../../tools/tool.ts';
import type { ContextWindow } from './context-window.ts';
import { speak, type Speaker, usageEvents } from './speak.ts';
import { toCall } from './to-call.ts';

const maxReadsAtOnce = 8;

type AnswerEvent = EventBody<'agent.reasoned' | 'agent.replied' | 'tool.called'>;

async function giveResult(
  job: RunContext,
  call: Call,
  { pictures = [], ...output }: ToolAnswer,
): Promise<void> {
  const name =
    typeof call.input.path === 'string' && call.input.path.trim()
      ? excerpt(call.input.path, 200)
      : call.name;
  const stored: Attachment[] = [];
  const parts = [textPart(output.output)];
  for (const picture of pictures) {
    const attachment = await storePicture(job, name, picture);
    stored.push(attachment);
    parts.push({ type: 'image', name: attachment.name, ...picture });
  }
  call.result = { parts, failed: output.failed };
  const payload = {
    callId: call.callId,
    ...output,
    ...(stored.length > 0 && { pictures: stored }),
  };
  job.writer.add({ type: 'tool.returned', payload });
}

/**
 * Gives each call its result, in order. Reads that follow one another run together, and need not wait
 * for the step to be stored. Anything else runs only when all before it is in the log.
 */
async function runCalls({ job }: Speaker, tools: Toolbox, calls: Call[]): Promise<void> {
  const { writer, signal } = job;
  const limit = pLimit(maxReadsAtOnce);
  for (const left = [...calls]; left.length > 0;) {
    const firstAction = left.findIndex(({ name }) => isAction(tools, name));
    const together = left.splice(0, firstAction === -1 ? Infinity : Math.max(1, firstAction));
    if (firstAction === 0) await writer.store();
    const outputs = await Promise.all(
      together.map((call) => limit(async () => ({ call, ...(await callTool(tools, call)) }))),
    );
    signal.throwIfAborted();
    for (const { call, ...answer } of outputs) await giveResult(job, call, answer);
  }
}

/** Runs the calls that have no result yet. */
export function finishStep(speaker: Speaker, tools: Toolbox, { calls }: Step): Promise<void> {
  return runCalls(
    speaker,
    tools,
    calls.filter(({ result }) => !result),
  );
}

type Asking = { context: ContextWindow } & Pick<Question, 'isOvertaken'>;

async function ask(speaker: Speaker, asking: Asking): Promise<Answer> {
  const { context, isOvertaken } = asking;
  const { writer } = speaker.job;
  const answer = await speak(
    speaker,
    { ...(await context.question()), isOvertaken },
    { isShown: true },
  );
  writer.add(...usageEvents(speaker, answer));
  if (answer.sawNoPictures) context.noteUnseenPictures();
  const isTooLong = answer.error?.code === 'context_overflow';
  if (!isTooLong) context.noteAnswer(answer.usage);
  if (!isTooLong || !context.halve()) return answer;
  await writer.assertAllowance();
  return ask(speaker, asking);
}

function toStep({ reasoning, text, calls, providerData }: Answer): Step {
  const stored = (value: string): string => (value.trim() ? toStorable(value) : '');
  return {
    seq: 0,
    reasoning: stored(reasoning),
    text: stored(text),
    calls: calls.map((call) => ({ ...toCall(call), seq: 0 })),
    providerData: JSON.stringify(providerData),
    notes: [],
  };
}

function toEvents({ reasoning, text, calls, providerData }: Step): AnswerEvent[] {
  const events: AnswerEvent[] = [];
  if (reasoning) events.push({ type: 'agent.reasoned', payload: { text: reasoning } });
  if (text) events.push({ type: 'agent.replied', payload: { text } });
  for (const { callId, name, input } of calls)
    events.push({ type: 'tool.called', payload: { callId, name, input } });
  if (events[0]) events[0].payload.providerData = providerData;
  return events;
}

/**
 * Asks the model, stores whatever it said, even when the answer broke off, and runs its calls.
 * There is no step if the question was overtaken while its provider was busy.
 */
export async function takeStep(
  speaker: Speaker,
  tools: Toolbox,
  asking: Asking,
): Promise<Step | undefined> {
  const answer = await ask(speaker, asking);
  if (answer.wasOvertaken) return undefined;
  const step = toStep(answer);
  const events = toEvents(step);
  const { writer } = speaker.job;
  for (const [index, event] of events.entries()) {
    const call = step.calls[index - (events.length - step.calls.length)];
    writer.hold(event, (seq) => {
      step.seq ||= seq;
      if (call) call.seq = seq;
    });
  }
  await (step.calls.length > 0 ? runCalls(speaker, tools, step.calls) : writer.store());
  step.wasCutOff = answer.error?.code === 'reply_too_long';
  if (answer.error && !step.wasCutOff) throw answer.error;
  if (events.length > 0) asking.context.addStep(step);
  return step;
}
