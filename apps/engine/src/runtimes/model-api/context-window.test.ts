import { callTool, refuse, writeFile } from '@rumo/testing';
import { beforeEach, expect, test } from 'vitest';
import { dialogue, startWithEngine, systemPrompt } from '../../../test/harness.ts';

const { model, project, connect, executing } = await startWithEngine({
  'large.txt': `${'word '.repeat(20)}\n`.repeat(200),
});
beforeEach(() => connect());

const sizeOf = (request) => JSON.stringify(request.messages).length;
const isSummary = (request) => systemPrompt(request).startsWith('Summarise');
const tooLong = refuse(400, "This model's maximum context length is 2048 tokens.");

/** A model that refuses prompts past 8,000 characters. */
function smallModel({ summary = () => 'They like teal.', answer = () => 'Noted.' } = {}) {
  model.always((request) =>
    sizeOf(request) > 8000 ? tooLong : (isSummary(request) ? summary : answer)(request),
  );
}

async function longConversation(turns = 4) {
  const session = await project.open('consultiva');
  model.always('Noted.');
  for (let turn = 1; turn <= turns; turn += 1)
    await session.ask(`Message ${turn}: ${'teal '.repeat(500)}`);
  return session;
}

test('history that the model refuses is summarised once, and later turns build on the summary', async () => {
  const session = await longConversation();
  smallModel();
  const turn = await session.ask('Which colour?');
  expect(turn.outcome).toBe('completed');
  expect(turn.payloads('history.summarized')).toMatchObject([{ text: 'They like teal.' }]);
  expect(model.requests.filter(isSummary).flatMap(dialogue).join()).toMatch(
    /Message 1.*Message 2.*Message 3/s,
  );

  smallModel();
  await session.ask('And again?');
  expect(model.requests).toHaveLength(1);
  expect(dialogue(model.requests[0]).slice(1)).toEqual([
    'assistant: They like teal.',
    'user: Which colour?',
    'assistant: Noted.',
    'user: And again?',
  ]);
});

test('when the summary never fits either, retries are bounded and the turn goes on without it', async () => {
  const session = await longConversation();
  smallModel({ summary: () => tooLong });
  const turn = await session.ask('Which colour?');
  expect(turn).toMatchObject({ outcome: 'completed', reply: 'Noted.' });
  expect(turn.payloads('history.summarized')).toMatchObject([{ text: null }]);
  expect(model.requests.length).toBeLessThanOrEqual(8);
});

test('a summary that is itself too long is cut', async () => {
  const session = await longConversation();
  smallModel({ summary: () => 'teal '.repeat(5000) });
  expect((await session.ask('Which colour?')).outcome).toBe('completed');
});

test('a passing fault while summarising fails the turn and loses no history', async () => {
  const session = await longConversation();
  smallModel({ summary: () => refuse(429, 'Slow down') });
  const turn = await session.ask('Which colour?');
  expect([turn.failure.code, turn.payloads('history.summarized')]).toEqual(['rate_limited', []]);
});

test('a message that can never fit fails quickly, and does not sink the next', async () => {
  const session = await project.open('consultiva');
  smallModel();
  expect((await session.ask('x'.repeat(20_000))).failure.code).toBe('context_overflow');
  expect(model.requests.length).toBeLessThanOrEqual(2);
  expect((await session.ask('Shorter')).outcome).toBe('completed');
  expect(dialogue(model.requests.at(-1))).toEqual(['user: Shorter']);
});

test('a tool result that does not fit is cut for the model, and kept whole in the log', async () => {
  smallModel({
    answer: ({ messages }) =>
      messages.length === 2 ? callTool('read_file', { path: 'large.txt' }) : 'Words.',
  });
  const turn = await (await project.open('consultiva')).ask('Read it');
  expect(turn.reply).toBe('Words.');
  expect(dialogue(model.requests.at(-1)).at(-1)).toContain('Cut to fit');
  expect(turn.payloads('tool.returned')[0].output).toContain('200\tword');
});

test('with a stated context size, no prompt is ever sent that is too long', async () => {
  await connect({ contextTokens: 4000 });
  const session = await longConversation(6);
  expect(await session.types()).toContain('history.summarized');
  expect(Math.max(...model.requests.map(sizeOf))).toBeLessThan(4000 * 3);
});

test('a long task has its old steps summarised within its turn, and its new results left whole', async () => {
  await connect({ contextTokens: 32_000 });
  const building = await executing({ files: { 'big.txt': '' }, maxTaskSteps: null });
  const content = (round) => `${`${round} `.repeat(2500)}the end\n`.replace(/(.{80})/g, '$1\n');
  let steps = 0;
  model.always((request) => {
    if (isSummary(request)) return `I have taken ${steps} steps.`;
    steps += 1;
    if (steps > 60) return 'Done.';
    return steps % 2
      ? writeFile('big.txt', content(steps + 100))
      : callTool('read_file', { path: 'big.txt' });
  });
  const task = await building.task('Churn');
  await task.reaches('in_review');

  const requests = model.requests.filter((request) => !isSummary(request));
  expect(Math.max(...requests.map(sizeOf))).toBeLessThan(32_000 * 3);
  expect(JSON.stringify(requests)).not.toContain('Cut to fit');
  const [prompt, ...rest] = dialogue(requests.at(-1));
  expect(prompt).toMatch(/Your task: Churn.*I have taken \d+ steps/s);
  expect(rest.at(-1)).toContain('the end');

  model.script(['Yes.']);
  await task.send('All done?');
  await task.reaches('in_review');
  const { messages } = requests.at(-1);
  expect(model.requests[0].messages.slice(0, messages.length)).toEqual(messages);
});

test("the provider's own count brings a summary before the window is full", async () => {
  await connect({ contextTokens: 100_000 });
  const session = await longConversation(2);
  const nearlyFull = {
    ...callTool('git_log'),
    usage: { prompt_tokens: 95_000, completion_tokens: 1 },
  };
  model.always((request) =>
    isSummary(request) ? 'They like teal.' : model.requests.length === 1 ? nearlyFull : 'Teal.',
  );
  const turn = await session.ask('Which colour?');
  expect([turn.reply, turn.payloads('history.summarized').length]).toEqual(['Teal.', 1]);
});

test('in a small window, a long prompt gives way to new results', async () => {
  await connect({ contextTokens: 8192 });
  const reading = (startLine) =>
    callTool('read_file', { path: 'large.txt', startLine, endLine: startLine + 39 });
  let steps = 0;
  model.always((request) =>
    isSummary(request) ? 'Read some.' : ++steps < 4 ? reading(steps * 40) : 'Done.',
  );
  await (await project.open('consultiva')).ask(`Why? ${'log '.repeat(3000)}`);
  expect(dialogue(model.requests.at(-1)).at(-1)).toMatch(/\n159\t(word ){20}$/);
});

test('a loop is stopped though summaries keep taking its steps away', async () => {
  await connect({ contextTokens: 8192 });
  model.always((request) =>
    isSummary(request) ? 'Read it.' : callTool('read_file', { path: 'large.txt' }),
  );
  expect((await (await project.open('consultiva')).ask('Read')).failure.code).toBe('repeating');
  expect(model.requests.filter((request) => !isSummary(request)).length).toBeLessThan(10);
});
