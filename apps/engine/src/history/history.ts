import type { Attachment, EventPayload } from '@rumo/contract';
import type { Part, ToolResult } from '@rumo/models';
import { describeNews } from './prompts.ts';

export type Topics = EventPayload<'turn.briefed'>['topics'];

export interface Call extends Omit<EventPayload<'tool.called'>, 'providerData'> {
  seq: number;
  result?: ToolResult;
  /** Of a result that was read from the log, for `showAttachments` to add. */
  pictures?: Attachment[];
}

/** One answer of the model: some text, some tool calls, or both. Once it has been sent back, it is replaced, never changed. */
export interface Step {
  /** Of its first event. */
  seq: number;
  reasoning: string;
  text: string;
  calls: Call[];
  providerData?: string;
  /** What Rumo told the model after it. */
  notes: string[];
  /** Whether the answer reached the model's limit on length. Only its own turn knows. */
  wasCutOff?: boolean;
  nudge?: EventPayload<'agent.nudged'>['reason'];
  /** Whether what came before it has been rewritten since, by a summary. */
  hasOtherPrefix?: boolean;
}

/** Something a person said, and what the agent did about it. */
export interface Exchange {
  /** Of the event in which they said it. */
  seq: number;
  prompt: Part[];
  /** For `showAttachments` to add to the prompt. */
  attachments?: Attachment[];
  steps: Step[];
  start?: EventPayload<'turn.started'>;
  /** The person's own words in the prompt, while what they refer to is still to be attached. */
  mentionsIn?: string;
  /** Whether the prompt finds fault with the work as it is, and so calls for a change. */
  asksForChange?: boolean;
  isRetry?: boolean;
}

export interface Briefing {
  /** The first since the last summary, which goes in the instructions. Later ones are appended where they were made. */
  first: Topics | null;
  /** The latest of each topic. */
  known: Topics;
}

export interface History {
  /** Stands in for everything before `earlier`. */
  summary: EventPayload<'history.summarized'> | null;
  briefing: Briefing;
  earlier: Exchange[];
  current: Exchange;
}

export const textPart = (text: string): Part => ({ type: 'text', text });

export function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n');
}

export function picturesOf(parts: readonly Part[]): Extract<Part, { type: 'image' }>[] {
  return parts.filter((part) => part.type === 'image');
}

export function toResult({ output, failed }: { output: string; failed: boolean }): ToolResult {
  return { parts: [textPart(output)], failed };
}

function addNote({ prompt, steps }: Exchange, note: string, more: Partial<Step> = {}): void {
  const last = steps.pop();
  if (last) steps.push({ ...last, ...more, notes: [...last.notes, note] });
  else prompt.unshift(textPart(note));
}

// A turn applies these two as it goes, and the fold applies them to the log, so that both see the same.

export function addNudge(exchange: Exchange, { reason, text }: EventPayload<'agent.nudged'>): void {
  const last = exchange.steps.at(-1);
  // The model has ended with an empty answer, which the log does not hold. The results before it have been sent.
  if ((reason === 'no_change' || reason === 'cut_off') && last?.calls.length)
    exchange.steps.push({ seq: last.seq, reasoning: '', text: '', calls: [], notes: [] });
  addNote(exchange, `[Rumo] ${text}`, { nudge: reason });
}

export function addBriefing(briefing: Briefing, exchange: Exchange, topics: Topics): void {
  if (briefing.first) addNote(exchange, describeNews(topics));
  else briefing.first = topics;
  briefing.known = { ...briefing.known, ...topics };
}
