import { callTool, strictProviders } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { ask, parts, stored, strict, takeTurn, user } from '../test/harness.ts';

const read = (count = 1) => ({
  toolCalls: Array.from({ length: count }, (_, index) => index).flatMap(
    (index) => callTool('read_file', { startLine: 1, path: `${index}.md` }).toolCalls,
  ),
});
const sent = (body) =>
  (body.messages ?? body.input).map((message) =>
    JSON.stringify(message, (key, value) => (key === 'cache_control' ? undefined : value)),
  );
const called = (input, name = 'read_file') => [
  { role: 'assistant', reasoning: 'Hmm.', text: ' ', calls: [{ callId: 'a:0', name, input }] },
  { role: 'tool', results: [{ parts: parts('No.'), failed: true }] },
];

describe.each(strictProviders)('%s', (name) => {
  test('takes a second step and, from the stored history, a second message, each of which extends the request before', async () => {
    const { provider, model } = await strict(name);
    provider.script([{ ...read(2), content: 'Reading.' }, read(), 'One.', read(), 'Two.']);
    const messages = [];
    await takeTurn(model, messages, 'First');
    const answers = await takeTurn(model, stored(messages), 'Second');

    expect(answers.at(-1).text).toBe('Two.');
    expect(provider.refusals).toEqual([]);
    const requests = provider.bodies.map(sent);
    for (const [index, earlier] of requests.slice(0, -1).entries())
      expect(requests[index + 1].slice(0, earlier.length)).toEqual(earlier);
  });

  test('is sent a change to an earlier message, though the later ones have been sent before', async () => {
    const { provider, model } = await strict(name);
    provider.always('Yes.');
    const later = called({});
    for (const first of ['First', 'Changed'])
      await ask(model, { messages: [user(first), ...later] });
    expect(JSON.stringify(provider.bodies.at(-1))).toContain('Changed');
  });

  test('goes on after the history has been shortened', async () => {
    const { provider, model } = await strict(name);
    provider.script([read(), read(), 'One.', read(), 'Two.']);
    const messages = [];
    await takeTurn(model, messages, 'First');
    const kept = messages.slice(3).map((message) => ({ ...message, hasOtherPrefix: true }));
    await takeTurn(model, [user('A summary'), ...kept], 'Second');
    expect(provider.refusals).toEqual([]);
  });

  test('takes over, in the middle of a turn, from a model whose calls were malformed', async () => {
    const other = await strict(name === 'anthropic' ? 'gemini' : 'anthropic');
    other.provider.script([read(2), 'One.']);
    const messages = [];
    await takeTurn(other.model, messages, 'First');
    messages.push(user('Second'), ...called('{"path": '), ...called({}, 'functions.read file'));

    const { provider, model } = await strict(name);
    provider.always('Two.');
    expect(await ask(model, { messages })).toMatchObject({ text: 'Two.' });
  });

  test('hears a correction that follows a result, and is refused for its form once at most', async () => {
    const { provider, model } = await strict(name);
    provider.script([read(), read(), 'Done.']);
    const silent = { role: 'assistant', reasoning: '', text: '', calls: [] };
    await takeTurn(model, [user('First'), silent, user('Well?'), ...called({})], 'Stop that');
    expect(provider.requests[0].messages.at(-1).content).toBe('Stop that');
    expect(provider.refusals.length).toBeLessThanOrEqual(1);
  });

  test('is shown the images in a message and in a result', async () => {
    const { provider, model } = await strict(name);
    provider.always('A lantern.');
    const image = (text) => ({
      type: 'image',
      name: text,
      mediaType: 'image/png',
      data: Buffer.from(text),
    });
    const messages = [
      { role: 'user', parts: [...parts('Look'), image('one')] },
      called({})[0],
      { role: 'tool', results: [{ parts: [...parts('Here'), image('two')], failed: false }] },
    ];
    expect((await ask(model, { messages })).text).toBe('A lantern.');
    expect(JSON.stringify(provider.bodies)).toMatch(new RegExp(`${btoa('one')}.*${btoa('two')}`));
  });
});

test.each([
  ['anthropic', '"signature":"signature-'],
  ['gemini', '"thought_signature":"signature-'],
  ['openai', '"encrypted_content":"encrypted-'],
  ['deepseek', '"reasoning_content":"Let me think."'],
  ['cerebras', '"reasoning":"Let me think."'],
])('%s gets its own reasoning back', async (name, replayed) => {
  const { provider, model } = await strict(name);
  provider.script([read(), 'Done.']);
  await takeTurn(model, [], 'First');
  expect(JSON.stringify(provider.bodies[1])).toContain(replayed);
});

test('when the instructions change under Claude, only the thinking from before is given up', async () => {
  const { provider, model } = await strict('anthropic');
  provider.script([read(), 'One.', read(), read(), 'Two.']);
  const messages = [];
  await takeTurn(model, messages, 'First');
  await takeTurn(model, messages, 'Second', { system: 'Be thorough.' });

  expect(provider.refusals).toEqual([expect.stringContaining('bound to a different conversation')]);
  expect(JSON.stringify(provider.bodies.at(-1)).match(/"signature"/g)).toHaveLength(2);
});

test.each(['groq', 'cerebras', 'mistral'])(
  'behind a gateway that renames its reasoning, %s refuses the field once, and it is then left out',
  async (name) => {
    const { provider, model } = await strict(name);
    provider.script([read(), 'One.', read(), 'Two.']);
    const messages = [];
    await takeTurn(model, messages, 'First');
    const renamed = stored(messages);
    renamed[1].providerData.reasoningField = 'reasoning_content';
    await takeTurn(model, renamed, 'Second');
    expect(provider.refusals).toEqual([expect.stringContaining('reasoning_content')]);
  },
);

describe("Anthropic's cache", () => {
  const system = 'Be brief. '.repeat(500);

  test('holds all of the request before, however many calls came between', async () => {
    const { provider, model } = await strict('anthropic');
    provider.script([read(), read(15), 'One.', 'Two.']);
    const messages = [];
    const answers = [
      ...(await takeTurn(model, messages, 'First', { system })),
      ...(await takeTurn(model, stored(messages), 'Second', { system })),
    ];
    const usages = answers.map(({ usage }) => usage);
    expect(usages.map((usage) => usage.cachedInputTokens)).toEqual([
      0,
      ...usages.slice(0, -1).map((usage) => usage.inputTokens),
    ]);
    for (const usage of usages)
      expect(usage.cachedInputTokens + usage.cacheWriteTokens).toBe(usage.inputTokens);
  });

  test('holds the instructions for another conversation', async () => {
    const { provider, model } = await strict('anthropic');
    provider.always('Hello.');
    await takeTurn(model, [], 'One', { system });
    const [{ usage }] = await takeTurn(model, [], 'Another', { system });
    expect(usage.cachedInputTokens).toBeGreaterThan(1250);
  });

  test('is not paid for by a question that nothing follows', async () => {
    const { provider, model } = await strict('anthropic');
    provider.always('A summary.');
    expect((await ask(model, { system, tools: [] })).usage.cacheWriteTokens).toBe(0);
  });
});
