import { expect, test } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const project = await rumo.project();
const connection = await rumo.connect({ baseUrl: 'http://127.0.0.1:1', inputPrice: 2 });
const daily = (query) => rumo.admin.get(`${project.route}/usage/daily?${query}`);
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

test("usage is summed by the reader's own days, within the range asked for", async () => {
  await (await project.open('consultiva')).send('Hello');
  const run = await rumo.claim();
  const [day, dayBefore, longAgo] = [daysAgo(3), daysAgo(4), daysAgo(40)];
  for (const [inputTokens, at] of [
    [1e6, `${day}T01:00Z`],
    [2e6, `${day}T12:00Z`],
    [4e6, `${longAgo}T12:00Z`],
  ]) {
    await run.write('usage.recorded', {
      inputTokens,
      outputTokens: 5,
      connectionId: connection.id,
      model: 'm',
    });
    await rumo.sql(
      'UPDATE usage_records SET created_at = $1 WHERE input_tokens = $2',
      at,
      inputTokens,
    );
  }

  expect((await daily('')).body.items).toEqual([
    {
      day,
      kind: 'consultiva',
      connectionId: connection.id,
      connectionName: 'Scripted',
      steps: 2,
      inputTokens: 3e6,
      outputTokens: 10,
      cachedInputTokens: 0,
      cacheWriteTokens: 0,
      cost: 6,
    },
  ]);
  expect((await daily('timeZone=America/Sao_Paulo&days=90')).body.items).toMatchObject([
    { day, cost: 4 },
    { day: dayBefore, cost: 2 },
    { day: longAgo, cost: 8 },
  ]);
});

test('a time zone is known by the name that browsers give it, and an unknown one is named', async () => {
  expect((await daily('timeZone=Asia/Calcutta')).status).toBe(200);
  expect(await daily('timeZone=Mars/Olympus')).toMatchObject(
    refusal(400, 'invalid_request', 'timeZone'),
  );
});
