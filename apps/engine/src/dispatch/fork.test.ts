import { callTool, heldStep, upload, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { dialogue, startWithEngine, systemPrompt } from '../../test/harness.ts';

const { rumo, model, connect, repository, project, executing } = await startWithEngine();
const { admin } = rumo;
await connect();
repository.git('tag', 'v1');

const copiesIn = async (session) =>
  (await session.events())
    .filter(({ type }) => type === 'history.copied')
    .map(({ payload: { text, reply } }) => `${text}: ${reply}`);

test('a fork holds the conversation up to a message, and its ref, and leaves the original as it was', async () => {
  model.script([callTool('list_files'), 'A', 'B', 'C']);
  const original = await project.open('consultiva');
  const first = await original.ask('One', { ref: 'v1' });
  await original.ask('Two', { ref: null });
  await original.close();
  const before = await original.events();

  const fork = await original.fork({
    kind: 'consultiva',
    seq: first.events.at(-1).seq,
    name: 'Other way',
  });
  expect(fork).toMatchObject({ kind: 'consultiva', name: 'Other way', ref: 'v1', working: false });
  expect(await fork.types()).toEqual(['history.forked', 'history.copied']);
  expect(await original.events()).toEqual(before);

  await admin.must('DELETE', original.route);
  expect((await fork.ask('Three')).payloads('turn.started')).toMatchObject([{ branch: 'v1' }]);
  expect(dialogue(model.requests.at(-1))).toEqual([
    `user: One\n\n[Rumo] This was about tag v1, at commit ${repository.firstCommit.slice(0, 7)}.`,
    'assistant: A',
    'user: Three',
  ]);
  expect(
    await copiesIn(await fork.fork({ kind: 'criativa', seq: (await fork.read()).lastSeq })),
  ).toEqual(['One: A', 'Three: C']);
  expect(await copiesIn(await fork.fork({ kind: 'criativa', seq: 2, before: true }))).toEqual([]);
});

test("a fork's attachments outlast the original", async () => {
  const { body: log } = await upload(admin, project, 'build.log', 'The wick is wet');
  model.script(['A', callTool('read_file', { path: 'build.log' }), 'B']);
  const original = await project.open('consultiva');
  const { events } = await original.ask('Why?', { attachmentIds: [log.id] });
  const fork = await original.fork({ kind: 'consultiva', seq: events.at(-1).seq });
  await original.close();
  await admin.must('DELETE', original.route);
  expect((await fork.ask('Again')).payloads('tool.returned')[0].output).toContain('wick is wet');
});

test('"Build it now" in a fork gives the dev agent the conversation and its attachments, once', async () => {
  const { body: log } = await upload(admin, project, 'build.log', 'The wick is wet');
  model.script(['Dry the wick.']);
  const original = await project.open('consultiva');
  const { events } = await original.ask('Why is it dark?', { attachmentIds: [log.id] });
  const fork = await original.fork({ kind: 'criativa', seq: events.at(-1).seq });
  async function build(text) {
    model.scriptEach({ [text]: [writeFile('wick', 'dry'), 'Done.'] });
    const { task } = await admin.must('POST', `${fork.route}/build`, { text });
    await rumo.task(task).reaches('in_review');
    return JSON.stringify(model.requests.at(-1));
  }

  const told = await build('Do what you said');
  for (const part of ['Person: Why is it dark?', 'Agent: Dry the wick.', 'The wick is wet'])
    expect(told).toContain(part);
  expect(await build('Something else')).not.toMatch(/Why is it dark|wick is wet/);
});

test('only a consultative fork stays on a workstream that has ended', async () => {
  const building = await executing();
  const { id } = await admin.must('POST', `${building.route}/workstreams`, { title: 'Dimmer' });
  model.script(['A']);
  const original = await building.open('consultiva');
  const ref = `workstream:${id}`;
  const { seq } = (await original.ask('What is in it?', { ref })).events.at(-1);
  expect(systemPrompt(model.requests[0])).toContain('You see the workstream "Dimmer"');
  expect((await original.fork({ kind: 'criativa', seq })).ref).toBe(ref);

  await admin.must('POST', `${building.route}/workstreams/${id}/abandon`, {});
  expect((await original.fork({ kind: 'consultiva', seq })).ref).toBe(ref);
  expect((await original.fork({ kind: 'criativa', seq })).ref).toBe(null);
});

test('a fork at a message that was sent during a reply has that whole reply', async () => {
  const held = heldStep('A');
  model.script([held.step, 'B']);
  const original = await project.open('consultiva');
  await original.send('One');
  await held.reached;
  const second = await original.send('Two');
  held.release();
  await original.turn(second);
  const endOfFirst = await original.waitFor('turn.ended');

  const copies = async (cut) => copiesIn(await original.fork({ kind: 'consultiva', ...cut }));
  expect(await copies({ seq: second.seq })).toEqual(['One: A', 'Two: ']);
  expect(await copies({ seq: second.seq, before: true })).toEqual(['One: A']);
  expect(await copies({ seq: endOfFirst.seq })).toEqual(['One: A']);
  expect(await copies({ seq: 1, before: true })).toEqual([]);
});

test('a plan comes into a consultative fork only as words, and nothing starts in a creative one', async () => {
  const tasks = [{ key: 'a', title: 'Add a knob', description: '' }];
  model.script([callTool('propose_plan', { title: 'Dimmer', brief: 'Dim it.', tasks }), 'Here.']);
  const original = await project.open('criativa');
  const { seq } = (await original.ideate('A dimmer')).events.at(-1);

  const asking = await original.fork({ kind: 'consultiva', seq });
  expect(await copiesIn(asking)).toEqual([
    expect.stringMatching(/^A dimmer: ### Dimmer.*Add a knob.*Here\.$/s),
  ]);
  expect((await admin.post(`${asking.route}/plan/accept`, {})).body.code).toBe(
    'session_consultative',
  );
  expect(await original.fork({ kind: 'criativa', seq })).toMatchObject({
    ideationStarted: false,
    working: false,
  });
});

test.each([
  [{ seq: 1 }, 'kind'],
  [{ kind: 'criativa' }, 'seq'],
  [{ kind: 'criativa', seq: 2 }, 'seq'],
])('a fork with %j is refused for its %s', async (body, field) => {
  const original = await project.open('consultiva');
  await original.note('A note');
  expect((await admin.post(`${original.route}/fork`, body)).body.errors).toMatchObject([{ field }]);
});
