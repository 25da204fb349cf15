import { demand, newId, tokensIn } from './rules.ts';

const answersIn = (messages) => messages.filter(({ role }) => role === 'assistant');

/** A chat-completions server. `own` says in what it differs from the others. */
function chatProvider(own) {
  const provider = {
    type: 'openai-compatible',
    path: '/v1/chat/completions',
    toChat: (body) => body,
    check() {},
    errorBody: (message) => ({ error: { message, type: 'invalid_request_error' } }),
    think: (reasoning) => [{ reasoning }],
    newCall: () => ({ id: newId('call_') }),
    usageOf: (input, output) => ({ prompt_tokens: input, completion_tokens: output }),
    ...own,
  };

  function stream(body, { reasoning, content, toolCalls, finishReason }) {
    const calls = toolCalls.map(({ name, arguments: json }, index) => ({
      index,
      type: 'function',
      function: { name, arguments: json },
      ...provider.newCall(index),
    }));
    const deltas = [
      ...provider.think(reasoning, calls),
      { content },
      ...calls.map((call) => ({ tool_calls: [call] })),
    ];
    const finish = finishReason ?? (calls.length > 0 ? 'tool_calls' : 'stop');
    return [
      ...deltas.map((delta) => ({ choices: [{ delta }] })),
      {
        choices: [{ delta: {}, finish_reason: finish }],
        usage: provider.usageOf(
          tokensIn([body.tools, body.messages]),
          tokensIn([content, toolCalls]),
        ),
      },
    ];
  }
  return { ...provider, stream };
}

/** Gemini 3 signs the first call of each answer, and wants that back for as long as the turn lasts. */
export function gemini() {
  const signatures = new Set(['skip_thought_signature_validator']);
  const signatureOf = (call) => call.extra_content?.google?.thought_signature;
  const thinkingTokens = 100;
  return chatProvider({
    model: 'gemini-3-pro-preview',
    errorBody: (message) => [{ error: { code: 400, message, status: 'INVALID_ARGUMENT' } }],
    think: () => [],
    newCall(index) {
      const call = { id: newId('function-call-'), index: undefined };
      if (index > 0) return call;
      const signature = newId('signature-');
      signatures.add(signature);
      return { ...call, extra_content: { google: { thought_signature: signature } } };
    },
    usageOf: (input, output) => ({
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output + thinkingTokens,
    }),
    check({ messages }) {
      const turnStart = messages.findLastIndex(({ role }) => role === 'user');
      for (const [index, { tool_calls: [first] = [] }] of messages.entries()) {
        const signature = first && signatureOf(first);
        demand(!signature || signatures.has(signature), 'Corrupted thought signature.');
        demand(
          !first || signature || index < turnStart,
          'Function call is missing a thought_signature in functionCall parts.',
        );
      }
    },
  });
}

/** In thinking mode, a request with tools must hold the reasoning of every earlier answer. */
export function deepseek() {
  const reasoningOfCall = new Map();
  return chatProvider({
    model: 'deepseek-v4-pro',
    think(reasoning, calls) {
      for (const { id } of calls) reasoningOfCall.set(id, reasoning);
      return [{ reasoning_content: reasoning }];
    },
    check({ messages, tools }) {
      for (const { reasoning_content: sent, tool_calls: calls } of tools ? answersIn(messages) : [])
        demand(
          typeof sent === 'string' && sent === (reasoningOfCall.get(calls?.[0].id) ?? sent),
          'The `reasoning_content` in the thinking mode must be passed back to the API.',
        );
    },
  });
}

function refusingReasoningContent(wording) {
  return ({ messages }) => {
    const index = messages.findIndex((message) => 'reasoning_content' in message);
    demand(index === -1, wording(index));
  };
}

export const groq = () =>
  chatProvider({
    model: 'openai/gpt-oss-120b',
    check: refusingReasoningContent(
      (index) => `'messages.${index}' : property 'reasoning_content' is unsupported`,
    ),
  });

export const cerebras = () =>
  chatProvider({
    model: 'gpt-oss-120b',
    errorBody: (message) => ({ message, type: 'invalid_request_error', code: 'wrong_api_format' }),
    check: refusingReasoningContent(
      (index) => `property 'messages.${index}.assistant.reasoning_content' is unsupported`,
    ),
  });

/** Mistral takes no field that it does not know, only ids of one form, and no user message after a tool's. */
export const mistral = () =>
  chatProvider({
    model: 'magistral-medium-latest',
    errorBody: (message) => ({ object: 'error', message, type: 'invalid_request_error' }),
    think: (text) => [{ content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] }],
    newCall: () => ({ id: newId('').slice(0, 9) }),
    check({ messages }) {
      for (const [index, message] of messages.entries()) {
        const extra = Object.keys(message).find((field) => field.startsWith('reasoning'));
        demand(!extra, `body.messages.${index}.assistant.${extra}: Extra inputs are not permitted`);
        demand(
          message.role !== 'user' || messages[index - 1]?.role !== 'tool',
          "Unexpected role 'user' after role 'tool'",
        );
        for (const { id } of message.tool_calls ?? [])
          demand(
            /^[a-z\d]{9}$/i.test(id),
            `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`,
          );
      }
    },
  });

/** OpenRouter streams signed reasoning in pieces, and wants each block back whole. */
export function openrouter() {
  const blocksOfCall = new Map();
  return chatProvider({
    model: 'google/gemini-3-pro-preview',
    think(reasoning, calls) {
      const block = { type: 'reasoning.text', index: 0 };
      const signature = newId('signature-');
      for (const { id } of calls) blocksOfCall.set(id, `${reasoning} ${signature}`);
      return [
        ...[reasoning.slice(0, 4), reasoning.slice(4)].map((text) => ({
          reasoning: text,
          reasoning_details: [{ ...block, text }],
        })),
        { reasoning_details: [{ ...block, signature }] },
      ];
    },
    check({ messages }) {
      for (const { reasoning_details: sent = [], tool_calls: calls } of answersIn(messages)) {
        const blocks = sent.map(({ text, signature }) => `${text} ${signature}`).join();
        demand(
          blocks === (blocksOfCall.get(calls?.[0].id) ?? blocks),
          'Reasoning details must be preserved in each request.',
        );
      }
    },
  });
}

/** Ollama refuses no prompt: it drops the oldest messages until the rest fit, and does not say so. */
export function ollama({ contextTokens = 4096 } = {}) {
  const model = 'qwen3:latest';
  return chatProvider({
    model,
    pages: { '/api/ps': { models: [{ name: model, model, context_length: contextTokens }] } },
    newCall: (index) => ({ id: `call_${index}` }),
    usageOf: (input, output) => ({
      prompt_tokens: Math.min(input, contextTokens),
      completion_tokens: output,
    }),
    cut({ messages: [system, ...rest], ...request }) {
      while (rest.length > 1 && tokensIn([request.tools, system, rest]) > contextTokens)
        rest.shift();
      return { ...request, messages: [system, ...rest] };
    },
  });
}
