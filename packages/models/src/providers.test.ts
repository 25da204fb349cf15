import { callTool } from '@rumo/testing';
import { expect, test } from 'vitest';
import { ask, open, strict } from '../test/harness.ts';
import { toRequest } from './providers.ts';

async function bodyFor(name, settings, question = {}) {
  const { provider, model } = await strict(name, settings);
  provider.always('Hello.');
  await ask(model, question);
  return provider.bodies[0];
}

test.each([
  ['ollama', { temperature: 0 }, { temperature: 0 }],
  [
    'ollama',
    { maxOutputTokens: 900, effort: 'none' },
    { max_tokens: 900, reasoning_effort: 'none' },
  ],
  [
    'openai',
    { maxOutputTokens: 900, effort: 'high' },
    { max_output_tokens: 900, reasoning: { effort: 'high' } },
  ],
  ['anthropic', { model: 'glm-5', maxOutputTokens: 32_000 }, { max_tokens: 32_000 }],
  [
    'anthropic',
    { effort: 'low' },
    { thinking: { type: 'adaptive' }, output_config: { effort: 'low' } },
  ],
  [
    'anthropic',
    { model: 'claude-haiku-4-5', effort: 'low' },
    { thinking: { budget_tokens: 2048 } },
  ],
])('%s is sent the settings %j', async (name, settings, fields) => {
  expect(await bodyFor(name, settings)).toMatchObject(fields);
});

test('settings that were left empty are not sent', async () => {
  expect(Object.keys(await bodyFor('ollama')).toSorted()).toEqual([
    'messages',
    'model',
    'stream',
    'stream_options',
    'tools',
  ]);
});

test("OpenAI is given the conversation's cache key", async () => {
  expect((await bodyFor('openai', {}, { cacheKey: 'one' })).prompt_cache_key).toBe('one');
});

test('Claude is asked to cache at OpenRouter, and no other server is sent that field', async () => {
  const settings = { type: 'openai-compatible', model: 'anthropic/claude-opus-5.5' };
  const model = await open({ ...settings, baseUrl: 'https://openrouter.ai/api/v1' });
  const { providerOptions } = toRequest(model, { tools: [{ name: 'read_file' }] }, []);
  expect(providerOptions.google.cache_control).toEqual({ type: 'ephemeral' });
  expect(await bodyFor('groq', settings)).not.toHaveProperty('cache_control');
});

test("a tool's optional arguments stay optional at OpenAI", async () => {
  const { provider, model } = await strict('openai');
  provider.always(callTool('read_file', { path: 'a.md' }));
  expect((await ask(model)).calls[0].input).toEqual({ path: 'a.md' });
});

test.each(['anthropic', 'groq'])(
  'arguments from %s that are empty, or not JSON, are passed on',
  async (name) => {
    const { provider, model } = await strict(name);
    provider.always({
      toolCalls: ['', '{"path": '].map((json) => ({ name: 'read_file', arguments: json })),
    });
    expect((await ask(model)).calls.map(({ input }) => input)).toEqual([{}, '{"path": ']);
  },
);

test("Gemini's thinking, which only its total shows, is counted as output", async () => {
  const { provider, model } = await strict('gemini');
  provider.always('Hello.');
  expect((await ask(model)).usage.outputTokens).toBeGreaterThan(100);
});
