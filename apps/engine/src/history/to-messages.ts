import type { Json, Message, Part } from '@rumo/models';
import { type Exchange, type History, type Step, textPart, toResult } from './history.ts';

const neverRan = toResult({
  output: 'The turn was stopped before this call returned.',
  failed: true,
});

function said(text: string): Message {
  return { role: 'assistant', reasoning: '', text, calls: [] };
}

const saidNothing = said('(I said nothing more in this turn.)');

/** Not every server takes several texts in one message. */
function joinTexts(parts: readonly Part[]): Part[] {
  return parts.reduce<Part[]>((joined, part) => {
    const last = joined.at(-1);
    return last?.type === 'text' && part.type === 'text'
      ? joined.with(-1, textPart(`${last.text}\n\n${part.text}`))
      : [...joined, part];
  }, []);
}

/** Providers refuse a call that has no result, and some refuse a person's message straight after results. */
function stepMessages(step: Step): Message[] {
  const { reasoning, text, calls, providerData, hasOtherPrefix } = step;
  const notes = step.notes.map(textPart);
  if (text === '' && calls.length === 0)
    return notes.length > 0 ? [saidNothing, { role: 'user', parts: joinTexts(notes) }] : [];
  const answer: Message = {
    role: 'assistant',
    reasoning,
    text,
    calls: calls.map(({ callId, name, input }) => ({ callId, name, input })),
    providerData: providerData === undefined ? undefined : (JSON.parse(providerData) as Json),
    hasOtherPrefix,
  };
  if (calls.length === 0)
    return notes.length > 0 ? [answer, { role: 'user', parts: joinTexts(notes) }] : [answer];
  const results = calls.map(({ result = neverRan }, index) =>
    index === calls.length - 1
      ? { ...result, parts: joinTexts([...result.parts, ...notes]) }
      : result,
  );
  return [answer, { role: 'tool', results }];
}

interface Rendered {
  messages: Message[];
  /** Bytes track tokens across scripts and code far better than characters do. */
  bytes: number;
}

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** What a picture counts for, however large its file: about the 3,000 tokens that a large one costs. */
export const pictureBytes = 6000;

function sizeOfParts(parts: readonly Part[]): number {
  return parts.reduce(
    (sum, part) => sum + (part.type === 'image' ? pictureBytes : bytesOf(part)),
    0,
  );
}

function sizeOfMessage(message: Message): number {
  // What a provider wants back repeats the rest, and is not counted as tokens twice.
  if (message.role === 'assistant') return bytesOf({ ...message, providerData: undefined });
  const holders = message.role === 'user' ? [message] : message.results;
  return holders.reduce(
    (sum, holder) => sum + bytesOf({ ...holder, parts: [] }) + sizeOfParts(holder.parts),
    0,
  );
}

/** Turns a history into messages. Each step is turned once, so a late step costs no more than an early one. */
export class MessageWriter {
  readonly #rendered = new WeakMap<Step | Part[], Rendered>();

  messagesOf({ summary, earlier, current }: History): Message[] {
    const lost = 'Our earlier conversation was too long, and I no longer have it.';
    const messages: Message[] = summary
      ? [
          { role: 'user', parts: [textPart('What have we said so far?')] },
          said(summary.text ?? lost),
        ]
      : [];
    for (const exchange of [...earlier, current]) {
      // Many chat templates insist that the two sides take turns.
      if (messages.length > 0 && messages.at(-1)?.role !== 'assistant') messages.push(saidNothing);
      for (const piece of [exchange.prompt, ...exchange.steps])
        messages.push(...this.#render(piece).messages);
    }
    return messages;
  }

  sizeOfStep(step: Step): number {
    return this.#render(step).bytes;
  }

  sizeOfExchange({ prompt, steps }: Exchange): number {
    return steps.reduce((sum, step) => sum + this.sizeOfStep(step), this.#render(prompt).bytes);
  }

  sizeOf({ summary, earlier, current }: History): number {
    return [...earlier, current].reduce(
      (sum, exchange) => sum + this.sizeOfExchange(exchange),
      bytesOf(summary),
    );
  }

  #render(piece: Step | Part[]): Rendered {
    const known = this.#rendered.get(piece);
    if (known) return known;
    const messages: Message[] = Array.isArray(piece)
      ? [{ role: 'user', parts: joinTexts(piece) }]
      : stepMessages(piece);
    const bytes = messages.reduce((sum, message) => sum + sizeOfMessage(message), 0);
    this.#rendered.set(piece, { messages, bytes });
    return { messages, bytes };
  }
}
