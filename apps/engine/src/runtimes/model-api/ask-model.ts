import { type Draft, type EventPayload, FailureError, limits, toStorable } from '@rumo/contract';
import { type FinishReason, type LanguageModelUsage, type ModelMessage, streamText } from 'ai';
import { RunWriter } from '../../runs/run-writer.ts';
import type { Toolbox } from '../../tools/tool.ts';
import { type Model, toFailureError } from './open-model.ts';
import { splitReasoning } from './split-reasoning.ts';
import { toCall } from './to-call.ts';

export interface Speaker {
  model: Model;
  writer: RunWriter;
  signal: AbortSignal;
}

type Text = Omit<Draft, 'turnId'>;

export interface Answer extends Text {
  calls: EventPayload<'tool.called'>[];
  original: ModelMessage[];
  /** Why the answer is not whole. What did arrive is still here. */
  error?: FailureError;
}

interface Question {
  system: string;
  messages: ModelMessage[];
  tools?: Toolbox;
  onText?: (text: Text) => void;
}

function separate(text: string, reasoning: string): Text {
  const inline = splitReasoning(text);
  const bounded = (value: string): string => toStorable(value.slice(0, limits.replyCharacters));
  return { reply: bounded(inline.reply), reasoning: bounded(reasoning + inline.reasoning) };
}

function checkFinish(reason: FinishReason, rawReason: string | undefined): void {
  if (reason === 'length') throw new FailureError('reply_too_long');
  if (reason === 'content-filter')
    throw new FailureError('provider_error', 'The provider withheld the reply.');
  // A stream that closes cleanly, but without saying why, was cut by something on the way.
  if (reason === 'other' && rawReason === undefined) throw new FailureError('stream_cut');
}

async function recordUsage(
  { model, writer }: Speaker,
  { inputTokens = 0, outputTokens = 0 }: LanguageModelUsage,
): Promise<void> {
  await writer.write({
    type: 'usage.recorded',
    payload: { connectionId: model.connection.id, model: model.name, inputTokens, outputTokens },
  });
}

/** One call to the model. Tools are described to it, and never run here. */
export async function askModel(
  speaker: Speaker,
  { system, messages, tools = {}, onText }: Question,
): Promise<Answer> {
  const { model, signal } = speaker;
  await speaker.writer.assertAllowance();
  const hangUp = new AbortController();
  const answer: Omit<Answer, keyof Text> = { calls: [], original: [] };
  let [text, reasoning] = ['', ''];
  let usage: LanguageModelUsage | undefined;

  try {
    const result = streamText({
      model: model.api,
      system,
      messages,
      tools: Object.fromEntries(
        Object.entries(tools).map(([name, { description, input }]) => [
          name,
          { description, inputSchema: input },
        ]),
      ),
      abortSignal: AbortSignal.any([signal, hangUp.signal]),
      onError: () => {},
    });
    // Only the full stream tells of errors; the text stream just ends.
    for await (const part of result.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'tool-call') answer.calls.push(toCall(part));
      if (part.type === 'text-delta') text += part.text;
      if (part.type === 'reasoning-delta') reasoning += part.text;
      if (part.type === 'text-delta' || part.type === 'reasoning-delta')
        onText?.(separate(text, reasoning));
      if (Math.max(text.length, reasoning.length) > limits.replyCharacters)
        throw new FailureError('reply_too_long');
      if (part.type === 'finish') {
        usage = part.totalUsage;
        checkFinish(part.finishReason, part.rawFinishReason);
      }
    }
    signal.throwIfAborted();
    answer.original = (await result.response).messages.filter(({ role }) => role === 'assistant');
  } catch (error) {
    hangUp.abort();
    answer.error = toFailureError(error, model.connection.apiKey);
  }

  // A server that reports no tokens has still taken a step.
  if (usage) await recordUsage(speaker, usage);
  return { ...answer, ...separate(text, reasoning) };
}
