import { excerpt } from '@rumo/contract';
import type { Part } from '@rumo/models';
import { type Exchange, type History, picturesOf, type Step, textOf, textPart } from './history.ts';
import { type MessageWriter, pictureBytes } from './to-messages.ts';

export interface Oldest {
  exchanges: Exchange[];
  /** As `history.summarized` has them. */
  throughSeq: number;
  stepsThroughSeq?: number;
}

/** What must be summarised for the rest to fit in `room`. The turn's prompt and its last step always stay. */
export function findOldest(history: History, sizes: MessageWriter, room: number): Oldest | null {
  const { earlier, current } = history;
  let used = sizes.sizeOfExchange({ ...current, steps: current.steps.slice(-1) });
  const oldStep = current.steps
    .slice(0, -1)
    .findLast((step) => (used += sizes.sizeOfStep(step)) > room);
  if (oldStep) {
    const steps = current.steps.filter(({ seq }) => seq <= oldStep.seq);
    const exchanges = [...earlier, { ...current, steps }];
    return { exchanges, throughSeq: current.seq, stepsThroughSeq: oldStep.seq };
  }
  const old = earlier.findLast((exchange) => (used += sizes.sizeOfExchange(exchange)) > room);
  return old
    ? { exchanges: earlier.filter(({ seq }) => seq <= old.seq), throughSeq: old.seq }
    : null;
}

const keptCharacters = 200;
const cutMark = '\n[Cut to fit the context. Ask for a smaller part if you need the rest.]';

/** Cuts a step's results, which do not fit by themselves, until they are `excess` bytes shorter or none is left to cut. */
export function trimResults(step: Step, excess: number): Step {
  let left = excess;
  const calls = step.calls.map((call) => {
    if (!call.result || left <= 0) return call;
    const whole = textOf(call.result.parts);
    const pictures = picturesOf(call.result.parts);
    left -= pictures.length * pictureBytes;
    const kept = Math.max(keptCharacters, whole.length - left - cutMark.length);
    const cut = excerpt(whole, kept) + cutMark;
    if (cut.length >= whole.length && pictures.length === 0) return call;
    left -= Buffer.byteLength(whole) - Buffer.byteLength(cut);
    return { ...call, result: { ...call.result, parts: [textPart(cut)] } };
  });
  return { ...step, calls };
}

/** Cuts each text of a prompt that is longer than `room`, such as a check's log or an attached file. */
export function trimPrompt(prompt: Part[], room: number): Part[] {
  const isLong = (part: Part): boolean => part.type === 'text' && part.text.length > room;
  const cut = (part: Part): Part =>
    textPart(
      `${excerpt(textOf([part]), Math.max(keptCharacters, room - 100))}\n[Cut to fit the context.]`,
    );
  return prompt.some(isLong) ? prompt.map((part) => (isLong(part) ? cut(part) : part)) : prompt;
}
