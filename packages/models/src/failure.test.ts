import { sendEvents, sendJson } from '@rumo/testing';
import { expect, test } from 'vitest';
import { ask, bare, chunk, strict } from '../test/harness.ts';

async function failureOf(status, body) {
  const { model, seen } = await bare([(response) => sendJson(response, status, body)]);
  const { error } = await ask(model);
  expect(seen).toHaveLength(1);
  return { code: error.code, detail: error.message };
}

test.each([
  ['an array', [{ error: { code: 400, message: 'No such tool.' } }], 'No such tool.'],
  ['flat', { object: 'error', message: 'No such tool.' }, 'No such tool.'],
  ['a string in `error`', { code: 'invalid-argument', error: 'No such tool.' }, 'No such tool.'],
  [
    'a list of faulty fields',
    { message: { detail: [{ loc: ['body', 'tools', 0], msg: 'Field required' }] } },
    'body.tools.0: Field required',
  ],
  [
    "another provider's, passed on",
    { error: { message: 'Provider returned error', metadata: { raw: 'No such tool.' } } },
    'Provider returned error: No such tool.',
  ],
  [
    'quoting its cause',
    { error: { message: 'Failed: No such tool.', cause: 'No such tool.' } },
    'Failed: No such tool.',
  ],
  ['empty', {}, '400 Bad Request'],
])(
  "of an error body that is %s, the provider's own words are given",
  async (_shape, body, detail) => {
    expect(await failureOf(400, body)).toEqual({ code: 'provider_error', detail });
  },
);

test.each([
  ['context_overflow', 400, 'Please reduce the length of the messages or completion.'],
  ['context_overflow', 400, 'Invalid request: Your request exceeded model token limit: 262144'],
  ['context_overflow', 400, 'prompt is too long: 210000 tokens > 200000 maximum'],
  [
    'context_overflow',
    400,
    'The input token count (9) exceeds the maximum number of tokens allowed (8).',
  ],
  [
    'context_overflow',
    400,
    "This model's maximum prompt length is 131072 but the request has more.",
  ],
  ['context_overflow', 500, 'the request exceeds the available context size'],
  [
    'provider_error',
    400,
    'max_tokens: 99999 > 64000, which is the maximum allowed number of output tokens',
  ],
  ['key_refused', 400, 'API key not valid. Please pass a valid API key.'],
])('%s is known, and not tried again, from a %i that says %j', async (code, status, message) => {
  expect(await failureOf(status, { error: { message } })).toEqual({ code, detail: message });
});

test('an account that is out of credit is not waited for', async () => {
  const error = { message: 'You exceeded your current quota.', code: 'insufficient_quota' };
  expect((await failureOf(429, { error })).code).toBe('rate_limited');
});

test("Claude's stop at the end of its window is an overflow", async () => {
  const { provider, model } = await strict('anthropic');
  provider.always({ content: 'Half', finishReason: 'model_context_window_exceeded' });
  expect(await ask(model)).toMatchObject({ text: 'Half', error: { code: 'context_overflow' } });
});

test('a reply that the provider withholds is not asked for again', async () => {
  const { model, seen } = await bare([
    (response) => sendEvents(response, [chunk('', 'content_filter')]).end(),
  ]);
  expect((await ask(model)).error.message).toBe('The provider withheld the reply.');
  expect(seen).toHaveLength(1);
});

test('the calls of a reply that hit its length limit are not given out', async () => {
  const { provider, model } = await strict('groq');
  provider.always({ toolCalls: [{ name: 'read_file', arguments: '{}' }], finishReason: 'length' });
  expect(await ask(model)).toMatchObject({ calls: [], error: { code: 'reply_too_long' } });
});
