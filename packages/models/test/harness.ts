import { serve, startStrictProvider } from '@rumo/testing';
import { onTestFinished } from 'vitest';
import { askModel, openModel } from '../src/index.ts';

const never = new AbortController().signal;
const unset = {
  contextTokens: null,
  maxOutputTokens: null,
  effort: null,
  temperature: null,
  silenceSeconds: null,
};

export const open = (connection) =>
  openModel({ apiKey: 'sk-made-up', ...unset, ...connection }, never);

export const parts = (text) => [{ type: 'text', text }];
export const user = (text) => ({ role: 'user', parts: parts(text) });

const properties = { path: { type: 'string' }, startLine: { type: 'integer' } };
const tools = [
  {
    name: 'read_file',
    description: 'Reads a file.',
    inputSchema: { type: 'object', properties, required: ['path'] },
  },
];

export const ask = (model, question = {}) =>
  askModel(model, {
    system: 'Be brief.',
    messages: [user('Hello')],
    tools,
    signal: never,
    ...question,
  });

export async function strict(name, settings = {}) {
  const provider = await startStrictProvider(name);
  onTestFinished(provider.close);
  return { provider, model: await open({ ...provider.connection, ...settings }) };
}

/** A model whose server answers each request with the next handler, and then goes on with the last. */
export async function bare(handlers, settings = {}) {
  const seen = [];
  const { url, close } = await serve((request, response) => {
    seen.push(request.resume());
    handlers[Math.min(seen.length, handlers.length) - 1](response);
  });
  onTestFinished(close);
  const connection = { type: 'openai-compatible', baseUrl: url, model: 'bare', ...settings };
  return { seen, model: await open(connection) };
}

export const chunk = (content, finishReason = null) => ({
  choices: [{ delta: { content }, finish_reason: finishReason }],
});

/** Adds a message, and the model's steps until it calls no tool. Gives its answers. */
export async function takeTurn(model, messages, text, question = {}) {
  const answers = [];
  messages.push(user(text));
  for (;;) {
    const answer = await ask(model, { messages, ...question });
    if (answer.error) throw answer.error;
    answers.push(answer);
    messages.push({ role: 'assistant', ...answer });
    if (answer.calls.length === 0) return answers;
    const results = answer.calls.map(() => ({
      parts: parts('A line.\n'.repeat(50)),
      failed: false,
    }));
    messages.push({ role: 'tool', results });
  }
}

/** A history as it comes back from the database, which keeps an object's keys in an order of its own. */
export function stored(messages) {
  return JSON.parse(JSON.stringify(messages), (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
  );
}
