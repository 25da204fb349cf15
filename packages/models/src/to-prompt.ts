import type {
  JSONObject,
  LanguageModelV3Message,
  LanguageModelV3Prompt,
  LanguageModelV3ToolCallPart,
  LanguageModelV3ToolResultOutput,
} from '@ai-sdk/provider';
import type { AssistantMessage, Message, Part, Question, ToolResult } from './messages.ts';
import { sourceOf, type Target } from './open-model.ts';
import { type Quirk, seesPictures } from './quirks.ts';
import { recall, type Replay } from './replay.ts';

type AssistantParts = Extract<LanguageModelV3Message, { role: 'assistant' }>['content'];
type Call = LanguageModelV3ToolCallPart;

/** Google documents this value for a call that Gemini did not make. */
const unsigned = { google: { thoughtSignature: 'skip_thought_signature_validator' } };

const textOf = (parts: readonly Part[]): string =>
  parts
    .filter((part) => part.type === 'text')
    .map(({ text }) => text)
    .join('\n\n');
const imagesOf = (parts: readonly Part[]) => parts.filter((part) => part.type === 'image');

export function holdsPictures(messages: readonly Message[]): boolean {
  const hasSome = ({ parts }: { parts: readonly Part[] }): boolean => imagesOf(parts).length > 0;
  return messages.some((message) =>
    message.role === 'tool'
      ? message.results.some(hasSome)
      : message.role === 'user' && hasSome(message),
  );
}

function inWords(part: Part): Part {
  if (part.type === 'text') return part;
  const text = `[The picture ${part.name} was left out, because you cannot see pictures. Do not guess what it shows.]`;
  return { type: 'text', text };
}

/** The text goes as one string, since some servers take nothing else. */
function userMessage(parts: readonly Part[]): LanguageModelV3Message {
  const text = textOf(parts);
  const images = imagesOf(parts).map(({ mediaType, data }) => ({
    type: 'file' as const,
    mediaType,
    data,
  }));
  const hasText = images.length === 0 || text.trim() !== '';
  return { role: 'user', content: hasText ? [{ type: 'text', text }, ...images] : images };
}

function toOutput(
  { parts, failed }: ToolResult,
  takesImages: boolean,
): LanguageModelV3ToolResultOutput {
  if (failed || !takesImages || imagesOf(parts).length === 0)
    return { type: failed ? 'error-text' : 'text', value: textOf(parts) };
  return {
    type: 'content',
    value: parts.map((part) =>
      part.type === 'text'
        ? part
        : {
            type: 'image-data',
            mediaType: part.mediaType,
            data: Buffer.from(part.data).toString('base64'),
          },
    ),
  };
}

/** Lays an answer's text and calls out as the provider sent them, with what it attached to each. */
function layOut(text: string, calls: Call[], replay: Replay | undefined): AssistantParts {
  const content: AssistantParts = [];
  const lastText = replay?.parts.findLast(({ type }) => type === 'text');
  const callsLeft = [...calls];
  let textLeft = text;

  for (const part of replay?.parts ?? []) {
    const providerOptions = part.attached;
    if (part.type === 'reasoning') {
      content.push({ type: 'reasoning', text: part.text, providerOptions });
    } else if (part.type === 'text') {
      const piece = part === lastText ? textLeft : textLeft.slice(0, part.length);
      textLeft = textLeft.slice(piece.length);
      if (/\S/.test(piece)) content.push({ type: 'text', text: piece, providerOptions });
    } else {
      const call = callsLeft.shift();
      if (call) content.push(providerOptions ? { ...call, providerOptions } : call);
    }
  }
  if (/\S/.test(textLeft)) content.push({ type: 'text', text: textLeft });
  return [...content, ...callsLeft];
}

/** The fields in which a chat-completions server wants an answer's reasoning back. */
function reasoningFields(
  { reasoning }: AssistantMessage,
  replay: Replay | undefined,
  quirks: Set<Quirk>,
): JSONObject {
  if (quirks.has('refusesReasoning')) return {};
  if (replay?.reasoningDetails) return { reasoning_details: replay.reasoningDetails };
  if (replay?.reasoningField) return { [replay.reasoningField]: reasoning };
  // Some of the servers that insist on the field take an empty one for none.
  return quirks.has('needsReasoning') ? { reasoning_content: ' ' } : {};
}

/** The index before which the provider has refused, now or earlier, what it had signed. */
function firstTrusted(messages: readonly Message[], source: string, quirks: Set<Quirk>): number {
  if (quirks.has('staleSignatures')) return messages.length;
  return messages.findLastIndex((message) => {
    const replay = message.role === 'assistant' ? recall(message).replay : undefined;
    return replay?.source === source && replay.startsAfresh;
  });
}

/** How far a history has been converted, and under which model's rules. */
interface Progress {
  rules: string;
  messages: readonly Message[];
  prompt: LanguageModelV3Prompt;
  usedIds: Set<string>;
  calls: Call[];
}

/** By the last message of each history. */
const latest = new WeakMap<Message, Progress>();

/** Each step's history begins with that of the step before, so only what is new need be converted. */
function takeEarlier(messages: readonly Message[], rules: string): Progress | undefined {
  const last = messages.findLast((message) => latest.has(message));
  const earlier = last && latest.get(last);
  if (last) latest.delete(last);
  const isStart = earlier?.messages.every((message, index) => message === messages[index]);
  return isStart && earlier?.rules === rules ? earlier : undefined;
}

/** A history in the form that this model's provider takes. A longer history gives a prompt that starts the same. */
export function toPrompt(
  model: Target,
  { system, messages }: Question,
  quirks: Set<Quirk>,
): LanguageModelV3Prompt {
  const { type } = model.connection;
  const source = sourceOf(model);
  const trustedFrom = firstTrusted(messages, source, quirks);
  const rules = [source, trustedFrom, ...quirks].join(' ');
  const earlier = takeEarlier(messages, rules);
  const done = earlier?.messages.length ?? 0;
  const prompt = earlier?.prompt ?? [];
  const usedIds = earlier?.usedIds ?? new Set<string>();
  let calls = earlier?.calls ?? [];

  /** The provider's own id is kept unless it repeats. Nine letters and digits is the one form that all take. */
  function takeId(own: string | undefined): string {
    let id = own;
    for (let number = usedIds.size; !id || usedIds.has(id); number += 1)
      id = `r${String(number).padStart(8, '0')}`;
    usedIds.add(id);
    return id;
  }

  function addUser(parts: readonly Part[]): void {
    const before = prompt.at(-1)?.role;
    if (quirks.has('needsAlternation') && (before === 'user' || before === 'tool'))
      prompt.push({ role: 'assistant', content: [{ type: 'text', text: 'Go on.' }] });
    prompt.push(userMessage(parts));
  }

  function addAssistant(message: AssistantMessage, index: number): void {
    const recalled = recall(message);
    const isOwn = recalled.replay?.source === source;
    // Only Claude binds its thinking to everything that came before it.
    const isStale = index < trustedFrom || (type === 'anthropic' && message.hasOtherPrefix);
    const replay = isOwn && !isStale ? recalled.replay : undefined;
    calls = recalled.calls.map(({ id, name, input }, position) => ({
      type: 'tool-call',
      toolCallId: takeId(isOwn ? id : undefined),
      toolName: name,
      input,
      providerOptions: position === 0 && quirks.has('needsSignatures') ? unsigned : undefined,
    }));
    // Providers refuse an empty message.
    if (calls.length === 0 && !/\S/.test(message.text)) return;
    prompt.push({
      role: 'assistant',
      content: layOut(message.text, calls, replay),
      providerOptions: { openaiCompatible: reasoningFields(message, replay, quirks) },
    });
  }

  function addResults(results: readonly ToolResult[]): void {
    const takesImages = type !== 'openai-compatible';
    prompt.push({
      role: 'tool',
      content: calls.map(({ toolCallId, toolName }, index) => ({
        type: 'tool-result',
        toolCallId,
        toolName,
        output: toOutput(results[index] ?? { parts: [], failed: true }, takesImages),
      })),
    });
    const images = takesImages ? [] : results.flatMap(({ parts }) => imagesOf(parts));
    if (images.length > 0)
      addUser([{ type: 'text', text: 'The images that those calls returned:' }, ...images]);
  }

  const visible = (parts: readonly Part[]): readonly Part[] =>
    seesPictures(quirks) ? parts : parts.map(inWords);
  for (const [offset, message] of messages.slice(done).entries()) {
    if (message.role === 'user') addUser(visible(message.parts));
    else if (message.role === 'assistant') addAssistant(message, done + offset);
    else addResults(message.results.map((each) => ({ ...each, parts: visible(each.parts) })));
  }
  const last = messages.at(-1);
  if (last) latest.set(last, { rules, messages: [...messages], prompt, usedIds, calls });
  return system ? [{ role: 'system', content: system }, ...prompt] : [...prompt];
}
