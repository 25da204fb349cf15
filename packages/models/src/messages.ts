import type { Failure, FailureError } from '@rumo/contract';
import type { z } from 'zod';

export type Json = z.output<ReturnType<typeof z.json>>;

export interface Picture {
  mediaType: string;
  data: Uint8Array;
}

export type Part = { type: 'text'; text: string } | ({ type: 'image'; name: string } & Picture);

export interface ToolCall {
  callId: string;
  name: string;
  /** The parsed arguments, or the model's text where that is not JSON. */
  input: unknown;
}

export interface AssistantMessage {
  role: 'assistant';
  reasoning: string;
  text: string;
  calls: readonly ToolCall[];
  /** The `providerData` of the answer that this message repeats. */
  providerData?: Json;
  /** Whether the history before this message has been summarised or shortened since it was written. */
  hasOtherPrefix?: boolean;
}

export interface ToolResult {
  parts: readonly Part[];
  failed: boolean;
}

/** A `tool` message has one result for each call of the message before it, in order. */
export type Message =
  | { role: 'user'; parts: readonly Part[] }
  | AssistantMessage
  | { role: 'tool'; results: readonly ToolResult[] };

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema. */
  inputSchema: Record<string, unknown>;
}

/** Tokens that were read from the cache, or written to it, are counted within `inputTokens`. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cachedInputTokens: number;
  cacheWriteTokens: number;
}

export interface Wait {
  reason: 'retry' | 'silent';
  /** When the next try starts, or when a silent one is given up. */
  until: Date;
  failure?: Failure;
}

export interface Question {
  system: string;
  /** A message must not be changed once it has been passed: what is derived from it is kept. */
  messages: readonly Message[];
  tools?: readonly ToolSpec[];
  /** The same for every request of one conversation, so that they reach the same cache. */
  cacheKey?: string;
  signal: AbortSignal;
  /** Gets each new fragment. An empty one says only that a wait is over. */
  onText?: (kind: 'text' | 'reasoning', text: string) => void;
  /** On a retry, the fragments so far are void. */
  onWait?: (wait: Wait) => void;
  /** Is asked after each wait. A question that has been overtaken is not put again. */
  isOvertaken?: () => Promise<boolean>;
}

export interface Answer {
  reasoning: string;
  text: string;
  calls: ToolCall[];
  /** What the provider needs to see again in later requests. */
  providerData?: Json;
  /** Of every try that was billed. */
  usage?: Usage;
  /** Why the answer is not whole. The text that did arrive is still here. */
  error?: FailureError;
  /** The model took none, so it was told of each picture in words. */
  sawNoPictures?: boolean;
  /** There is no answer, and none is wanted any more. */
  wasOvertaken?: boolean;
}
