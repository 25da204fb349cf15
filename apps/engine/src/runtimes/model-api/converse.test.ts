import {
  callTool,
  heldStep,
  longSleep,
  makeRepository,
  refuse,
  runCommand,
  writeFile,
} from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { dialogue, startWithEngine, systemPrompt, together } from '../../../test/harness.ts';

const { rumo, model, project, connect, executing } = await startWithEngine({
  'CLAUDE.md': 'Say "lamp".',
  'web/AGENTS.md': 'Use tabs.',
  'web/src/page.js': 'page',
});
await connect();
const building = await executing();
const thinksAgain = { thinksAgain: true };
const lastSaid = (index = -1) => dialogue(model.requests.at(index)).at(-1);
const ask = async (text) => (await project.open('consultiva')).ask(text);

function expectEachToBeginWithTheLast(requests) {
  for (const [index, { messages }] of requests.slice(0, -1).entries())
    expect(JSON.stringify(requests[index + 1].messages.slice(0, messages.length))).toBe(
      JSON.stringify(messages),
    );
}

describe('what the agent is told', () => {
  test('of a new commit or guide is appended, so each request begins with the one before', async () => {
    const source = makeRepository({
      files: { 'AGENTS.md': 'Be brief.', 'a/CLAUDE.md': 'Be kind.' },
    });
    const session = await (await rumo.project({ source: source.path })).open('consultiva');
    const reading = callTool('read_file', { startLine: 1, endLine: 1, path: 'a/CLAUDE.md' });
    model.script([reading, reading, reading, 'One.', callTool('git_log'), 'Two.', 'Three.']);
    await session.ask('First');
    const commit = source.commit({ 'AGENTS.md': 'Be thorough.' });
    await session.ask('Second');
    source.git('pack-refs', '--all');
    await session.ask('Third');

    expectEachToBeginWithTheLast(model.requests);
    expect(lastSaid(4)).toMatch(
      new RegExp(`commit ${commit.slice(0, 7)}.*Be thorough.*Second$`, 's'),
    );
    expect(lastSaid()).toBe('user: Third');
  });

  test("includes CLAUDE.md, and a subfolder's guide once it works there", async () => {
    const reading = (startLine) => callTool('read_file', { path: 'web/src/page.js', startLine });
    model.script([reading(0), reading(1), 'Done.']);
    await ask('Look');
    expect(systemPrompt(model.requests[0])).toContain('Say "lamp"');
    expect(model.requests.map((each) => JSON.stringify(each).split('Use tabs').length - 1)).toEqual(
      [0, 1, 1],
    );
  });
});

describe('a model that goes wrong', () => {
  test.each([
    ['one call', [callTool('git_log')]],
    ['two calls by turns', [callTool('git_log'), callTool('list_files')]],
  ])('by repeating %s is nudged, and then stopped within ten', async (_what, calls) => {
    model.always(() => calls[model.requests.length % calls.length]);
    const turn = await ask('Hello');
    expect(turn.failure.code).toBe('repeating');
    expect(lastSaid()).toContain('got the same result');
    expect(model.requests.length).toBeLessThan(10);
  });

  test.each([
    '{"name": "git_log", "arguments": {}}',
    'I will look.\n```json\n{"name": "git_log", "parameters": {}}\n```\nThat shows the history.',
    '<tool_call>\n{"name": "git_log", "arguments": {"path": }\n</tool_call>',
  ])('by writing %j is told to make the call', async (written) => {
    model.script([written, callTool('git_log'), 'One commit.']);
    expect(await ask('History?')).toMatchObject({ outcome: 'completed', reply: 'One commit.' });
    expect(lastSaid(1)).toContain('git_log was in plain text');
  });

  test('by only ever writing its calls fails, saying so', async () => {
    model.always('{"name": "git_log", "arguments": {}}');
    expect((await ask('History?')).failure.code).toBe('cannot_call_tools');
    expect(model.requests).toHaveLength(3);
  });

  test('is not one that quotes a call in its answer', async () => {
    model.script(['The test sends `{"name": "git_log", "arguments": {}}` to the server.']);
    expect(await ask('What is sent?')).toMatchObject({ outcome: 'completed' });
  });

  test('by changing nothing is told so once, before any check', async () => {
    model.script(['I have added it.', writeFile('a', 'a'), 'Now I have.'], thinksAgain);
    const task = await building.task('Add a');
    await task.reaches('in_review');
    expect(lastSaid(1)).toMatch(/No file has changed.*Your task: .*write_file/s);
    expect((await task.diff()).files).toMatchObject([{ path: 'a' }]);

    model.script(['It is a letter.'], thinksAgain);
    await task.send('What is it?');
    await task.reaches('in_review');
    model.script(['Done.', 'It is right as it is.'], thinksAgain);
    await task.post('request-changes', { text: 'Make it b' });
    await task.reaches('in_review');
    expect(await task.payloads('agent.nudged')).toMatchObject([
      { reason: 'no_change' },
      { reason: 'no_change', text: expect.stringContaining('in this turn') },
    ]);
  });
});

describe('a dev agent', () => {
  test('has the same instructions as the agent of another task, so that they share a cache', async () => {
    model.always('Nothing to do.');
    for (const title of ['One', 'Two']) await (await building.task(title)).reaches('in_review');
    const [one, two] = model.requests;
    expect(systemPrompt(two)).toBe(systemPrompt(one));
    expect(dialogue(two)).toEqual([expect.stringMatching(/^user: Your task: Two\n/)]);
  });

  test('that reads, and then only writes out its edit, is told so', async () => {
    const written = 'I call:\n{"name": "write_file", "arguments": {"path": "a"}}\nThat does it.';
    model.script([callTool('list_files'), written, writeFile('a', ''), 'Done.']);
    await (await building.task('Written')).reaches('in_review');
    expect(lastSaid(2)).toContain('Your call to write_file was in plain text');
  });

  test('hears a correction before its next step', async () => {
    const first = heldStep(writeFile('red', ''));
    model.script([first.step, runCommand('mv red blue'), 'Done.']);
    const task = await building.task('Paint');
    await first.reached;
    await task.send('Blue, please');
    first.release();

    await task.reaches('in_review');
    expect(lastSaid(1)).toMatch(/sent while you were working.*Blue, please$/s);
    expectEachToBeginWithTheLast(model.requests);
    expect((await task.diff()).files).toMatchObject([{ path: 'blue' }]);
  });

  test('hears a correction before it asks a busy provider again', async () => {
    const busy = heldStep(refuse(529, 'Overloaded'));
    model.script([busy.step, writeFile('blue', ''), 'Done.']);
    const task = await building.task('Paint again');
    await busy.reached;
    await task.send('Blue, please');
    busy.release();

    await task.reaches('in_review');
    expect(lastSaid(1)).toMatch(/Blue, please$/);
  });

  test('asks the person, waits under Needs you, and goes on with the answer', async () => {
    const question = callTool('ask_questions', { questions: [{ question: 'Which colour?' }] });
    model.script([question, writeFile('teal', ''), 'Done.']);
    const task = await building.task('Choose');
    expect((await task.reaches('blocked')).blocker).toEqual({
      code: 'question',
      detail: 'Which colour?',
    });
    expect(JSON.stringify(await rumo.admin.must('GET', '/needs-you'))).toContain(task.id);

    await rumo.admin.must('POST', `${building.session.route}/answers`, {
      answers: ['Teal'],
      taskId: task.id,
    });
    await task.reaches('in_review');
    expect(lastSaid(1)).toBe('user: Which colour?\nTeal');
  });

  test('whose answer is cut off for its length is told so, and fails the third time in a row', async () => {
    const cut = { content: 'On and on', finishReason: 'length' };
    model.script([cut, writeFile('a', ''), cut, cut, cut]);
    const task = await building.task('Ramble');
    expect((await task.reaches('blocked')).blocker.code).toBe('reply_too_long');
    expect(lastSaid(1)).toContain('It was cut off');
    expect(model.requests).toHaveLength(5);
  });

  test('that asks as a correction arrives goes on from the correction', async () => {
    const asking = heldStep(callTool('ask_questions', { questions: [{ question: 'Which?' }] }));
    model.script([asking.step, writeFile('teal', ''), 'Done.']);
    const task = await building.task('Race');
    await asking.reached;
    await task.send('Teal, by the way');
    asking.release();
    expect(await task.reaches('in_review')).toMatchObject({ blocker: null });
  });

  test('that ends on an empty answer is nudged after it, and later asked without an order to go on', async () => {
    model.script([runCommand('true'), ' ', writeFile('a', ''), ' ', 'A letter.'], thinksAgain);
    const task = await building.task('Quiet');
    await task.reaches('in_review');
    await task.send('What is it?');
    await task.reaches('in_review');
    expectEachToBeginWithTheLast(model.requests);
    expect(lastSaid()).toBe('user: What is it?');
  });

  test('that is stopped among its calls has each paired with a result in its next request', async () => {
    const sleep = longSleep();
    const calls = together(callTool('git_log'), runCommand(sleep.command), writeFile('never', ''));
    model.script([
      { toolCalls: calls.toolCalls.map((call) => ({ ...call, id: 'same:id' })) },
      'Hello.',
    ]);
    const task = await building.task('Wait');
    await expect.poll(sleep.count, { timeout: 30_000 }).toBe(1);
    await task.stop();
    await task.send('Still there?');
    await task.reaches('in_review');

    const { messages } = model.requests[1];
    const called = messages.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id);
    const results = messages.filter(({ role }) => role === 'tool');
    expect(new Set(called).size).toBe(3);
    expect(results.map((message) => message.tool_call_id)).toEqual(called);
    expect(results.map(({ content }) => content.includes('was stopped'))).toEqual([
      false,
      true,
      true,
    ]);
  });
});
