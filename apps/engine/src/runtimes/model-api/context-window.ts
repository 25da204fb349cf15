import type { Question, ToolSpec, Usage } from '@rumo/models';
import { z } from 'zod';
import { writeInstructions } from '../../agents/instructions.ts';
import type { Note } from '../../agents/watchers.ts';
import {
  addBriefing,
  addNudge,
  type History,
  picturesOf,
  type Step,
  textOf,
} from '../../history/history.ts';
import { readHistory } from '../../history/read-history.ts';
import { remindOfAttachments, showAttachments } from '../../history/show-attachments.ts';
import { findOldest, type Oldest, trimPrompt, trimResults } from '../../history/shrink-history.ts';
import { MessageWriter } from '../../history/to-messages.ts';
import type { Toolbox } from '../../tools/tool.ts';
import type { Speaker } from './speak.ts';
import { summarize } from './summarize.ts';

/** A cautious three bytes a token, with a third of the context left for the tools and the reply. */
const usableBytesPerToken = 2;
/** Where text is denser than that, the provider's own count says when the window is nearly full. */
const nearlyFull = 0.8;
const maxRefusals = 4;
const smallestRoom = 500;

const schemas = new WeakMap<z.ZodObject, ToolSpec['inputSchema']>();

function describeTools(tools: Toolbox): ToolSpec[] {
  return Object.entries(tools).map(([name, { description, input, jsonSchema }]) => {
    const { $schema: _dialect, ...inputSchema } =
      jsonSchema ?? schemas.get(input) ?? z.toJSONSchema(input, { io: 'input', target: 'draft-7' });
    if (!jsonSchema) schemas.set(input, inputSchema);
    return { name, description, inputSchema };
  });
}

/**
 * What the model is shown in one turn. Each request begins with the one before, until the window is
 * nearly full or the server refuses it. Then the oldest part is replaced by a summary.
 */
export class ContextWindow {
  history: History;
  readonly #speaker: Speaker;
  readonly #tools: ToolSpec[];
  readonly #messages = new MessageWriter();
  /** In bytes. */
  #budget: number;
  #system: string;
  #refusals = 0;
  readonly #unseen = new Set<string>();
  #refusedSize = Infinity;

  constructor(speaker: Speaker, tools: Toolbox, history: History) {
    this.history = history;
    this.#speaker = speaker;
    this.#tools = describeTools(tools);
    this.#budget = (speaker.model.contextTokens ?? Infinity) * usableBytesPerToken;
    this.#system = this.#writeInstructions();
  }

  get #size(): number {
    return Buffer.byteLength(this.#system) + this.#messages.sizeOf(this.history);
  }

  addStep(step: Step): void {
    this.history.current.steps.push(step);
  }

  async addNote(note: Note): Promise<void> {
    const { briefing, current } = this.history;
    // The last step is copied to take the note, so it must have its `seq` by then.
    await this.#speaker.job.writer.store(note);
    if (note.type === 'agent.nudged') addNudge(current, note.payload);
    else addBriefing(briefing, current, note.payload.topics);
  }

  async question(): Promise<Pick<Question, 'system' | 'messages' | 'tools'>> {
    if (this.#size > this.#budget) await this.#shrink();
    const messages = this.#messages.messagesOf(this.history);
    return { system: this.#system, messages, tools: this.#tools };
  }

  noteAnswer(usage: Usage | undefined): void {
    this.#refusals = 0;
    this.#refusedSize = Infinity;
    const { contextTokens } = this.#speaker.model;
    if (!contextTokens || !usage?.inputTokens) return;
    const sizeWhenNearlyFull = (this.#size * contextTokens * nearlyFull) / usage.inputTokens;
    // The count of a short request is mostly of its tools, and says little of its text.
    if (usage.inputTokens > contextTokens / 2)
      this.#budget = Math.min(this.#budget, sizeWhenNearlyFull);
  }

  /** The model was asked without its pictures. The person is told of this turn's, once each. */
  noteUnseenPictures(): void {
    const { prompt, steps } = this.history.current;
    const results = steps.flatMap(({ calls }) => calls.flatMap((call) => call.result?.parts ?? []));
    const leftOut = picturesOf([...prompt, ...results])
      .filter(({ name }) => !this.#unseen.has(name))
      .map(({ name }) => ({ name, reason: 'cannot_see' as const }));
    for (const { name } of leftOut) this.#unseen.add(name);
    if (leftOut.length > 0)
      this.#speaker.job.writer.add({ type: 'turn.attachments_left_out', payload: { leftOut } });
  }

  /** The server found the last request too long. Says whether a shorter one is worth trying. */
  halve(): boolean {
    const size = this.#size;
    const didShrink = size !== this.#refusedSize;
    this.#refusedSize = size;
    this.#budget = Math.min(size, this.#budget) / 2;
    this.#refusals += 1;
    return didShrink && this.#refusals <= maxRefusals;
  }

  #writeInstructions(): string {
    const { briefing, earlier, current } = this.history;
    const { task = '', ...topics } = briefing.first ?? {};
    // While the first prompt holds the task, the instructions are the same for every task, and stay cached.
    const isInPrompt = textOf((earlier[0] ?? current).prompt).includes(task);
    const { agent } = this.#speaker.job.run;
    return writeInstructions(agent, isInPrompt ? topics : { ...topics, task }, this.#budget / 3);
  }

  /** What the budget leaves for the messages. */
  get #room(): number {
    return Math.max(smallestRoom, Math.floor(this.#budget) - Buffer.byteLength(this.#system));
  }

  async #shrink(): Promise<void> {
    this.#system = this.#writeInstructions();
    this.#trimPrompt(this.#room);
    const room = this.#room;
    // Half is left free, for the summary and so that the next step does not need another.
    const oldest = findOldest(this.history, this.#messages, room / 2);
    const { summary } = this.history;
    if (oldest) await this.#replaceWithSummary(oldest, room);
    // With nothing else left to give up, this turn goes without the summary. Later ones still have it.
    else if (summary?.text && this.#refusals > 1) this.history.summary = { ...summary, text: null };

    this.#trimPrompt(room);
    const { steps } = this.history.current;
    const [last, excess] = [steps.at(-1), this.#messages.sizeOf(this.history) - room];
    if (last && excess > 0) steps.splice(-1, 1, trimResults(last, excess));
  }

  /** Once the model has read the prompt whole, its new results matter more. */
  #trimPrompt(room: number): void {
    const { current } = this.history;
    if (current.steps.length === 0) return;
    current.prompt = trimPrompt(current.prompt, Math.floor(room / 4));
    this.#system = this.#writeInstructions();
  }

  async #replaceWithSummary({ exchanges, ...through }: Oldest, room: number): Promise<void> {
    const { job } = this.#speaker;
    const { api, run, writer, signal } = job;
    const { summary, briefing } = this.history;
    const written = await summarize(this.#speaker, {
      previous: summary?.text ?? null,
      exchanges,
      room,
    });
    const text = written && written + (await remindOfAttachments(job));
    await writer.store(
      { type: 'history.summarized', payload: { ...through, text } },
      { type: 'turn.briefed', payload: { topics: briefing.known } },
    );
    // Read back, it is just what the next turn will start from.
    this.history = await readHistory(api, run, signal);
    await showAttachments(job, this.history);
    this.#system = this.#writeInstructions();
  }
}
