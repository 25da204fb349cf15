import type { LanguageModelV3StreamPart, SharedV3ProviderMetadata } from '@ai-sdk/provider';
import { excerpt, FailureError, limits, toStorable } from '@rumo/contract';
import { z } from 'zod';
import type { Answer, Question, ToolCall, Usage } from './messages.ts';
import { keysOf, type Replay, type ReplayPart } from './replay.ts';
import { splitFragments, splitReasoning } from './split-reasoning.ts';
import { finalUsage, openingUsage } from './usage.ts';

type Finish = Extract<LanguageModelV3StreamPart, { type: 'finish' }>;

/** Room for several calls of the greatest length, and an end to a model that never closes one. */
const mostArgumentCharacters = 10 * limits.toolInputCharacters;

/** What Rumo needs of a chunk that the SDK does not pass on. */
const rawChunk = z.object({
  message: z.object({ usage: openingUsage }).optional(),
  choices: z
    .array(
      z.object({
        delta: z.object({
          reasoning_content: z.string().nullish(),
          reasoning: z.string().nullish(),
          reasoning_details: z.array(z.record(z.string(), z.json())).nullish(),
        }),
      }),
    )
    .optional(),
});
type Detail = Record<string, z.output<ReturnType<typeof z.json>>>;

/** OpenRouter streams a block of reasoning in pieces, and wants it back whole. */
function addDetail(details: Detail[], piece: Detail): void {
  const last = details.at(-1);
  const field = piece.type === 'reasoning.summary' ? 'summary' : 'text';
  const continues = last?.type === piece.type && last?.index === piece.index && !piece.data;
  if (!last || !continues) return void details.push(piece);
  const text = [last[field], piece[field]].filter((each) => typeof each === 'string').join('');
  Object.assign(last, piece, { [field]: text, signature: piece.signature ?? last.signature });
}

function parseArguments(written: string): unknown {
  try {
    return written.trim() === '' ? {} : JSON.parse(written);
  } catch {
    return written;
  }
}

function checkFinish({ unified, raw }: Finish['finishReason']): void {
  if (raw === 'model_context_window_exceeded' || raw === 'model_length')
    throw new FailureError('context_overflow', raw);
  if (unified === 'length') throw new FailureError('reply_too_long');
  // A stream that closes cleanly, but without saying why, was cut by something on the way.
  if (unified === 'other' && raw === undefined) throw new FailureError('stream_cut');
  if (unified === 'error' || /error|insufficient|malformed|abort/i.test(raw ?? ''))
    throw new FailureError('provider_error', `The provider ended the reply with "${raw}".`);
  if (unified === 'content-filter') throw new WithheldError();
}

/** Asking again would be refused again. */
class WithheldError extends FailureError {
  readonly statusCode = 400;

  constructor() {
    super('provider_error', 'The provider withheld the reply.');
  }
}

/** Gathers the stream of one try. `add` throws when the stream shows that the try has failed. */
export class Reply {
  usage: Usage | undefined;
  readonly #onText: NonNullable<Question['onText']>;
  readonly #addText: (fragment: string) => void;
  readonly #written = { text: '', reasoning: '' };
  readonly #calls: ToolCall[] = [];
  readonly #parts = new Map<string, ReplayPart>();
  readonly #details: Detail[] = [];
  #reasoningField: Replay['reasoningField'];
  #argumentCharacters = 0;

  constructor(onText: Question['onText'] = () => {}) {
    this.#onText = (kind, text) => onText(kind, text.replaceAll('\0', '\uFFFD'));
    this.#addText = splitFragments(this.#onText);
  }

  add(part: LanguageModelV3StreamPart): void {
    if (part.type === 'error') throw part.error;
    if (part.type === 'raw') this.#addRaw(part.rawValue);
    else if (part.type === 'tool-call') this.#addCall(part);
    else if (part.type === 'tool-input-delta') this.#argumentCharacters += part.delta.length;
    else if (part.type === 'finish') this.#finish(part);
    else if (/^(text|reasoning)-/.test(part.type) && 'id' in part) {
      const kind = part.type.startsWith('text') ? 'text' : 'reasoning';
      const metadata = 'providerMetadata' in part ? part.providerMetadata : undefined;
      this.#addWords(kind, `${kind} ${part.id}`, 'delta' in part ? part.delta : '', metadata);
    }
    const { text, reasoning } = this.#written;
    if (
      Math.max(text.length, reasoning.length) > limits.replyCharacters ||
      this.#argumentCharacters > mostArgumentCharacters
    )
      throw new FailureError('reply_too_long');
  }

  /** The text so far, which is all that is kept of a reply that broke off. */
  get words(): Pick<Answer, 'text' | 'reasoning'> {
    const inline = splitReasoning(this.#written.text);
    const bounded = (value: string): string => toStorable(value.slice(0, limits.replyCharacters));
    return {
      text: bounded(inline.reply),
      reasoning: bounded(this.#written.reasoning + inline.reasoning),
    };
  }

  get calls(): ToolCall[] {
    return this.#calls;
  }

  get replay(): Omit<Replay, 'source'> {
    return {
      // Reasoning that nothing is attached to is stored once, as the answer's own.
      parts: [...this.#parts.values()].filter((part) => part.type !== 'reasoning' || part.attached),
      reasoningField: this.#reasoningField,
      reasoningDetails: this.#details.length > 0 ? this.#details : undefined,
    };
  }

  #addRaw(chunk: unknown): void {
    const { message, choices } = rawChunk.safeParse(chunk).data ?? {};
    const delta = choices?.[0]?.delta;
    this.usage ??= message?.usage;
    if (delta?.reasoning_content) this.#reasoningField = 'reasoning_content';
    else if (delta?.reasoning) this.#reasoningField = 'reasoning';
    for (const piece of delta?.reasoning_details ?? []) addDetail(this.#details, piece);
  }

  #addWords(
    type: 'text' | 'reasoning',
    key: string,
    fragment: string,
    metadata: SharedV3ProviderMetadata | undefined,
  ): void {
    const part =
      this.#parts.get(key) ?? (type === 'text' ? { type, length: 0 } : { type, text: '' });
    this.#parts.set(key, part);
    if (metadata) part.attached = metadata as ReplayPart['attached'];
    if (part.type === 'text') part.length += fragment.length;
    if (part.type === 'reasoning') part.text += fragment;
    this.#written[type] += fragment;
    if (fragment === '') return;
    if (type === 'text') this.#addText(fragment);
    else this.#onText(type, fragment);
  }

  #addCall(part: Extract<LanguageModelV3StreamPart, { type: 'tool-call' }>): void {
    const callId = toStorable(excerpt(part.toolCallId, 200));
    const input = parseArguments(part.input);
    this.#parts.set(`call ${this.#calls.length}`, {
      type: 'call',
      id: callId,
      keys: keysOf(input),
      attached: part.providerMetadata as ReplayPart['attached'],
    });
    this.#calls.push({ callId, name: toStorable(excerpt(part.toolName, 100)), input });
  }

  #finish({ usage, finishReason }: Finish): void {
    this.usage = finalUsage(usage);
    checkFinish(finishReason);
  }
}
