import { freePort, refuse, sendEvents, sendJson } from '@rumo/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ask, bare, chunk, open, strict } from '../test/harness.ts';
import { planRetries } from './retry.ts';

const hello = (response) => sendEvents(response, [chunk('Hello.', 'stop')]).end();
const busy = (status, headers) => (response) =>
  sendJson(response, status, { error: { message: 'Busy' } }, headers);

/** Asks, and presses Stop at the first wait. */
async function firstWait(model) {
  const stop = new AbortController();
  let wait;
  const answer = await ask(model, {
    signal: stop.signal,
    onWait(told) {
      wait = { ...told, seconds: Math.round((told.until - Date.now()) / 1000) };
      stop.abort();
    },
  });
  return { wait, answer };
}

test.each([429, 503, 529])('a %i is waited out', async (status) => {
  const { model } = await bare([busy(status), hello]);
  expect(await ask(model)).toMatchObject({ text: 'Hello.' });
});

test('the wait that a server asks for is kept to and announced, and Stop ends it', async () => {
  const { model, seen } = await bare([busy(429, { 'Retry-After': 60 })]);
  const { wait, answer } = await firstWait(model);
  expect(wait).toMatchObject({
    reason: 'retry',
    seconds: 60,
    failure: { code: 'rate_limited', detail: 'Busy' },
  });
  expect([answer.error.code, seen.length]).toEqual(['rate_limited', 1]);
});

test('a wait of over ten minutes is not begun', async () => {
  const { model } = await bare([
    busy(429, { 'Retry-After': new Date(Date.now() + 3_600_000).toUTCString() }),
  ]);
  expect(await firstWait(model)).toMatchObject({
    wait: undefined,
    answer: { error: { code: 'rate_limited' } },
  });
});

test('a busy provider is tried for ten minutes, at least twice a minute', () => {
  vi.useFakeTimers({ now: 0, toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const delayAfter = planRetries();
  const next = () =>
    delayAfter({ statusCode: 529 }, { code: 'provider_error', detail: 'Overloaded' });
  for (let delay = next(); delay !== null; delay = next()) {
    expect(delay).toBeLessThanOrEqual(30_000);
    vi.setSystemTime(Date.now() + delay);
  }
  expect(Date.now()).toBeGreaterThan(570_000);
  expect(Date.now()).toBeLessThanOrEqual(600_000);
});

test('a server that keeps asking for no wait gets three tries', async () => {
  const { provider, model } = await strict('groq');
  provider.always(refuse(429, 'Slow down'));
  expect((await ask(model)).error.code).toBe('rate_limited');
  expect(provider.requests).toHaveLength(3);
});

test('an overload in the middle of a reply voids its text, and both tries are counted', async () => {
  const start = (text) => [
    {
      type: 'message_start',
      message: { usage: { input_tokens: 10, cache_read_input_tokens: 90 } },
    },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
  ];
  const overload = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  const end = [
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 5 } },
    { type: 'message_stop' },
  ];
  const { model } = await bare(
    [
      (response) => sendEvents(response, [...start('Hel'), overload]).end(),
      (response) => sendEvents(response, [...start('Hello.'), ...end]).end(),
    ],
    { type: 'anthropic' },
  );
  const heard = [];
  const answer = await ask(model, {
    onText: (_kind, text) => heard.push(text),
    onWait: ({ failure }) => heard.push(failure.detail),
  });
  expect(heard).toEqual(['Hel', 'Overloaded', '', 'Hello.']);
  expect(answer).toMatchObject({
    text: 'Hello.',
    usage: { inputTokens: 200, cachedInputTokens: 180, outputTokens: 5 },
  });
});

test.each(['error', 'insufficient_system_resource'])(
  'a reply that finishes with %j is tried again, and then fails',
  async (finishReason) => {
    const { provider, model } = await strict('deepseek');
    provider.always({ content: 'Half', finishReason });
    const { text, error } = await ask(model);
    expect([text, error.code, provider.requests.length]).toEqual(['Half', 'provider_error', 3]);
    expect(error.message).toContain(finishReason);
  },
);

test('a server that is not listening is given up after three tries', async () => {
  const baseUrl = `http://127.0.0.1:${await freePort()}`;
  const onWait = vi.fn();
  const { error } = await ask(await open({ type: 'openai', baseUrl, model: 'absent' }), { onWait });
  expect([error.code, onWait.mock.calls.length]).toEqual(['unreachable', 2]);
});

function pinging(events, ping) {
  return (response) => {
    const timer = setInterval(() => response.write(ping), 20);
    sendEvents(response, events).on('close', () => clearInterval(timer));
  };
}

test.each([
  ['says nothing', () => {}, 'openai-compatible'],
  [
    'stops in its reply and sends only comments',
    pinging([chunk('Hel')], ': ping\n\n'),
    'openai-compatible',
  ],
  ['sends only ping events', pinging([], 'event: ping\ndata: {"type":"ping"}\n\n'), 'anthropic'],
])('a server that %s is called silent, and its try is ended', async (_what, handler, type) => {
  const { model } = await bare([handler, busy(401)], { type, silenceSeconds: 0.4 });
  const waits = [];
  await ask(model, { onWait: ({ reason, failure }) => waits.push([reason, failure?.code]) });
  expect(waits.slice(0, 2)).toEqual([
    ['silent', undefined],
    ['retry', 'timed_out'],
  ]);
});

test('a reply may take longer than the deadline, as long as it keeps coming', async () => {
  let reply;
  const { model } = await bare([(response) => (reply = sendEvents(response, [chunk('a')]))]);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let fragments = 0;
  const answer = await ask(model, {
    onText(_kind, text) {
      if (text === '' || fragments++ === 3) return;
      vi.advanceTimersByTime(200_000);
      if (fragments < 3) sendEvents(reply, [chunk('a')]);
      else sendEvents(reply, [chunk('a', 'stop')]).end();
    },
  });
  expect([answer.text, answer.error]).toEqual(['aaaa', undefined]);
});

test('Stop hangs up, and keeps the text so far', async () => {
  const { model, seen } = await bare([(response) => sendEvents(response, [chunk('Once upon')])]);
  const stop = new AbortController();
  const answer = await ask(model, { signal: stop.signal, onText: () => stop.abort() });
  expect(answer).toMatchObject({ text: 'Once upon', error: expect.any(Error) });
  await expect.poll(() => seen[0].socket.destroyed).toBe(true);
});
