import { callTool, runCommand, sessionHandle, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { dialogue, startWithEngine } from '../../test/harness.ts';

const { rumo, model, project, connect } = await startWithEngine();
const { admin } = rumo;
await connect();

async function ideate(steps) {
  model.script(steps);
  const session = await project.open('criativa');
  return {
    session,
    turn: await session.ideate('A dimmer'),
  };
}

const propose = (...tasks) =>
  callTool('propose_plan', {
    title: 'Dimmer',
    brief: 'Dim it.',
    tasks: tasks.map(([key, ...dependsOn]) => ({
      key,
      title: `Task ${key}`,
      description: '',
      dependsOn,
    })),
  });

test('questions are answered once, and the answers reach the model', async () => {
  const questions = [
    { question: 'How many levels?', choices: ['Two', 'Ten'] },
    { question: 'Anything else?', choices: null },
  ];
  const { session, turn } = await ideate([
    callTool('ask_questions', { questions }),
    '',
    'Ten it is.',
  ]);
  expect(turn.outcome).toBe('completed');
  const answer = (answers) => admin.post(`${session.route}/answers`, { answers });

  expect((await answer(['Ten'])).body.errors).toMatchObject([{ field: 'answers' }]);
  await session.turn((await answer([' Ten ', ''])).body);

  expect(dialogue(model.requests.at(-1)).at(-1)).toMatch(
    /^user: How many levels\?\nTen\n\nAnything else\?\n\(No answer/,
  );
  expect((await answer(['Two', ''])).body.code).toBe('no_questions');
});

test('a cycle, an unknown dependency or a repeated key goes back to the model as an error', async () => {
  const { turn } = await ideate([
    propose(['a', 'b'], ['b', 'a'], ['c']),
    propose(['a', 'z']),
    propose(['a'], ['a']),
    propose([1], [2, 1]),
    'Here it is.',
  ]);

  expect(turn.payloads('tool.returned')).toMatchObject([
    { failed: true, output: expect.stringMatching(/cycle.*a, b\.$/) },
    { failed: true, output: expect.stringContaining('unknown key "z"') },
    { failed: true, output: expect.stringContaining('repeats the key "a"') },
    { failed: false },
  ]);
  expect(turn.payloads('plan.proposed')).toMatchObject([
    { tasks: [{ key: '1' }, { key: '2', dependsOn: ['1'] }] },
  ]);
});

test('the Criativo cannot write or run, and the Consultant cannot plan either', async () => {
  const refused = { failed: true, output: expect.stringContaining('There is no tool') };
  const { turn } = await ideate([writeFile('a', ''), runCommand('true'), 'I cannot.']);
  expect(turn.payloads('tool.returned')).toMatchObject([refused, refused]);

  model.script([propose(['a']), runCommand('true'), 'I cannot.']);
  expect(
    (await (await project.open('consultiva')).ask('Build it')).payloads('tool.returned'),
  ).toMatchObject([refused, refused]);
});

test('after promotion the Criativo has the conversation, though the original is deleted', async () => {
  const original = await project.open('consultiva', 'Fuel');
  model.script([callTool('list_files'), 'It burns 36 hours.', 'Then double it.']);
  await original.ask('How long does it burn?');
  await original.close();

  const promoted = sessionHandle(admin, await admin.must('POST', `${original.route}/promote`, {}));

  expect(promoted).toMatchObject({
    kind: 'criativa',
    name: null,
    working: false,
    ideationStarted: false,
  });
  expect((await original.events()).at(-1)).toMatchObject({
    type: 'session.promoted',
    payload: { toSessionId: promoted.id },
  });
  expect(await promoted.events()).toMatchObject([
    { type: 'promotion.received', payload: { fromSessionId: original.id } },
    { type: 'promotion.copied' },
  ]);
  expect(await original.read()).toMatchObject({ kind: 'consultiva', status: 'closed' });
  expect((await admin.post(`${promoted.route}/promote`, {})).body.code).toBe('session_creative');

  await admin.must('DELETE', original.route);
  await promoted.ideate('Make it longer');
  expect(dialogue(model.requests.at(-1))).toEqual([
    'user: How long does it burn?',
    'assistant: It burns 36 hours.',
    'user: Make it longer',
  ]);
});
