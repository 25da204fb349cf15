import { callTool, runCommand, startStrictProvider, writeFile } from '@rumo/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startWithEngine, systemPrompt } from '../../test/harness.ts';

const chapters = Array.from({ length: 30 }, (_, number) => `chapter-${number}.txt`);
const { rumo, project, repository, executing } = await startWithEngine(
  Object.fromEntries(chapters.map((path) => [path, `A line of ${path}.\n`.repeat(80)])),
);
const building = await executing();

/** The arguments are in an order that the database does not keep. */
const read = (path) => callTool('read_file', { startLine: 1, path });

async function connectTo(name, settings = {}) {
  const provider = await startStrictProvider(name);
  onTestFinished(provider.close);
  await rumo.connect({ ...provider.connection, ...settings });
  return provider;
}

describe.each([
  ['anthropic', /"signature":"signature-/g],
  ['gemini', /"thought_signature":"signature-/g],
  ['deepseek', /"reasoning_content":"Let me think/g],
  ['openai', /"encrypted_content":"encrypted-/g],
])('%s', (name, replayed) => {
  test('gets all its reasoning back at a second step, after an approval and with a second message', async () => {
    const provider = await connectTo(name);
    provider.script([
      read(chapters[0]),
      runCommand('true', true),
      writeFile('one.txt', 'One\n'),
      'Done.',
      writeFile('two.txt', 'Two\n'),
      'Done again.',
    ]);
    const task = await building.task(`Write for ${name}`);
    await task.decide({ decision: 'approve' });
    await task.reaches('in_review');
    await task.post('request-changes', { text: 'One more.' });
    await expect.poll(() => provider.requests.length, { timeout: 30_000 }).toBe(6);
    await task.reaches('in_review');

    expect(provider.refusals).toEqual([]);
    // Gemini signs only the four answers that hold a call.
    expect(JSON.stringify(provider.bodies.at(-1)).match(replayed)).toHaveLength(
      name === 'gemini' ? 4 : 5,
    );
  });

  test('goes on after a summary, in that turn and in the next', async () => {
    const provider = await connectTo(name, { contextTokens: 8192 });
    const steps = [...chapters.slice(0, 9).map(read), 'Read.', read(chapters[9]), 'That too.'];
    provider.always((request) =>
      systemPrompt(request).startsWith('Summarise') ? 'Chapters.' : steps.shift(),
    );
    const session = await project.open('consultiva');

    const first = await session.ask('Read the book');
    expect(first.payloads('history.summarized')).not.toEqual([]);
    expect([first.reply, (await session.ask('And the next')).reply]).toEqual([
      'Read.',
      'That too.',
    ]);
    // DeepSeek says once that it wants the field in the answer that Rumo writes to hold a summary.
    expect(provider.refusals).toHaveLength(name === 'deepseek' ? 1 : 0);
  });
});

test("over three turns, each after a new commit, every request reads all of the one before from Anthropic's cache", async () => {
  const provider = await connectTo('anthropic');
  const session = await project.open('consultiva');
  const steps = [];
  for (const turn of [0, 1, 2]) {
    const commit = repository.commit({ 'news.txt': `News ${turn}\n` });
    provider.script([...chapters.slice(turn * 9, turn * 9 + 9).map(read), 'Read.']);
    const { payloads } = await session.ask('Read on');
    expect([payloads('turn.started')[0].commit, provider.refusals]).toEqual([commit, []]);
    steps.push(...payloads('usage.recorded'));
  }

  expect(steps.slice(2).map((step) => step.cachedInputTokens)).toEqual(
    steps.slice(1, -1).map((step) => step.inputTokens),
  );
  const total = await rumo.admin.must('GET', `${session.route}/usage`);
  expect(total.steps).toBe(30);
  expect(total.cachedInputTokens / total.inputTokens).toBeGreaterThan(0.9);
});
