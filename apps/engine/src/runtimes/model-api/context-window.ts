import type { ModelMessage } from 'ai';
import type { Instructions } from '../../agents/instructions.ts';
import type { History, Step } from '../../history/fold-history.ts';
import { sizeOf, splitEarlier, trimResults } from '../../history/shrink-history.ts';
import { toMessages } from '../../history/to-messages.ts';
import type { Speaker } from './ask-model.ts';
import { summarize } from './summarize.ts';

/** A cautious three bytes a token, with a third of the context left for the tools and the reply. */
const usableBytesPerToken = 2;
const maxRefusals = 4;
const smallestRoom = 500;

/** What the model is shown in one turn. It shrinks to the connection's stated size, and whenever the server refuses it. */
export class ContextWindow {
  readonly #speaker: Speaker;
  readonly #instructions: Instructions;
  #history: History;
  #budget: number;
  #refusals = 0;
  #refusedSize = Infinity;

  constructor(speaker: Speaker, instructions: Instructions, history: History) {
    this.#speaker = speaker;
    this.#instructions = instructions;
    this.#history = history;
    this.#budget = (speaker.model.connection.contextTokens ?? Infinity) * usableBytesPerToken;
  }

  get #system(): string {
    return this.#instructions(this.#budget / 3);
  }

  get #size(): number {
    return Buffer.byteLength(this.#system) + sizeOf(this.#history);
  }

  add(step: Step): void {
    this.#history.current.steps.push(step);
  }

  async prompt(): Promise<{ system: string; messages: ModelMessage[] }> {
    if (this.#size > this.#budget) await this.#shrink();
    return { system: this.#system, messages: toMessages(this.#history) };
  }

  /** The server found the last prompt too long. Says whether a shorter one is worth trying. */
  halve(): boolean {
    const size = this.#size;
    const didShrink = size !== this.#refusedSize;
    this.#refusedSize = size;
    this.#budget = Math.min(size, this.#budget) / 2;
    this.#refusals += 1;
    return didShrink && this.#refusals <= maxRefusals;
  }

  async #shrink(): Promise<void> {
    const room = Math.max(smallestRoom, Math.floor(this.#budget) - Buffer.byteLength(this.#system));
    // Half is left free, for the summary and so that the next step does not need another.
    const { old, recent } = splitEarlier(this.#history, room / 2);
    const previous = this.#history.summary;
    const throughSeq = old.at(-1)?.seq;

    if (throughSeq !== undefined) {
      const text = await summarize(this.#speaker, {
        previous: previous?.text ?? null,
        exchanges: old,
        room,
      });
      await this.#speaker.writer.write({
        type: 'history.summarized',
        payload: { throughSeq, text },
      });
      this.#history = { ...this.#history, summary: { throughSeq, text }, earlier: recent };
    } else if (previous?.text && this.#refusals > 1) {
      // With nothing else left to give up, this turn goes without the summary. Later ones still have it.
      this.#history = { ...this.#history, summary: { ...previous, text: null } };
    }
    this.#history = trimResults(this.#history, room);
  }
}
