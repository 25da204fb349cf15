import { writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import {
  callTool,
  fingerprint,
  heldStep,
  makeRepository,
  openSocket,
  scratchFolder,
} from '@rumo/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { dialogue, startWithEngine, systemPrompt } from '../../test/harness.ts';

const outside = path.join(scratchFolder(), 'secret.txt');
writeFileSync(outside, 'top secret');

const { rumo, model, repository, project, connect } = await startWithEngine({
  'AGENTS.md': 'Always say "lamp", never "light".',
  'src/lantern.js': '// Keeps the lamp on.\r\nexport const fuelHours = 36;\r\n',
  'long.txt': Array.from({ length: 700 }, (_, index) => `Line ${index + 1}`).join('\n'),
  escape: { link: outside },
});
beforeEach(() => connect());

describe.each(['anthropic', 'openai', 'openai-compatible'])('over the %s protocol', (type) => {
  beforeEach(() => connect({ type }));

  test('the Consultant reads the code, streams its answer, and remembers it', async () => {
    const session = await project.open('consultiva');
    const socket = await openSocket(rumo.admin);
    await socket.subscribe(session.id);
    const usage = {
      prompt_tokens: 120,
      completion_tokens: 30,
      input_tokens: 120,
      output_tokens: 30,
    };
    model.script(
      [
        callTool('read_file', { path: 'src/lantern.js' }),
        { content: 'It burns for 36 hours.', usage },
        'Yes.',
      ],
      { chunkSize: 4 },
    );

    const turn = await session.ask('How long does it burn?');

    expect(turn).toMatchObject({ outcome: 'completed', reply: 'It burns for 36 hours.' });
    expect(turn.payloads('turn.started')).toEqual([
      {
        agent: 'consultant',
        model: 'scripted',
        branch: 'trunk',
        commit: repository.git('rev-parse', 'HEAD'),
      },
    ]);
    expect(turn.payloads('usage.recorded').at(-1)).toMatchObject({
      inputTokens: 120,
      outputTokens: 30,
    });
    expect(
      socket
        .ofType('fragment')
        .map(({ text }) => text)
        .join(''),
    ).toBe(turn.reply);
    expect(systemPrompt(model.requests[0])).toContain('Always say "lamp"');
    expect(model.requests[0].tools.map((tool) => tool.function.name)).toEqual([
      'list_files',
      'read_file',
      'search',
      'git_log',
      'git_show',
      'git_diff',
      'git_blame',
    ]);

    await session.ask('Sure?');
    expect(dialogue(model.requests[2])).toEqual([
      'user: How long does it burn?',
      'assistant: ',
      'tool: src/lantern.js, lines 1-2 of 2\n1\t// Keeps the lamp on.\n2\texport const fuelHours = 36;',
      'assistant: It burns for 36 hours.',
      'user: Sure?',
    ]);
  });

  test.each([
    ['in its own field', { reasoning: 'Let me see.', content: 'Yes.' }],
    ['in tags', '<think>Let me see.</think>\nYes.'],
  ])('reasoning sent %s is kept apart from the reply', async (_how, answer) => {
    model.script([answer], { chunkSize: 3 });
    const turn = await (await project.open('consultiva')).ask('Well?');
    expect([turn.payloads('agent.reasoned'), turn.reply]).toMatchObject([
      [{ text: 'Let me see.' }],
      'Yes.',
    ]);
  });
});

test('the Criativo starts on a click, with or without an idea', async () => {
  model.always('What should it do?');
  for (const [text, heard] of [
    ['A dimmer', 'A dimmer'],
    [undefined, 'ask me what I want to build'],
  ]) {
    const session = await project.open('criativa');
    const turn = await session.ideate(text);
    expect(turn.events.at(-1)).toMatchObject({
      actor: { id: 'criativo' },
      payload: { outcome: 'completed' },
    });
    expect(systemPrompt(model.requests.at(-1))).toMatch(/You are the Criativo.*Always say "lamp"/s);
    expect(dialogue(model.requests.at(-1))).toEqual([expect.stringContaining(heard)]);
  }
});

async function resultOf(call) {
  model.script([call, 'Done.']);
  const turn = await (await project.open('consultiva')).ask('Go');
  expect(turn.outcome).toBe('completed');
  const [result] = turn.payloads('tool.returned');
  expect(dialogue(model.requests[1]).at(-1)).toBe(`tool: ${result.output}`);
  return result;
}

test.each([
  ['list_files', { path: null }, /^AGENTS.md\nescape\nlong.txt\nsrc\/lantern.js$/],
  ['search', { query: 'FUELHOURS' }, /^src\/lantern.js:2: export const fuelHours = 36;$/],
  ['search', { query: '^line 7.$', regex: true }, /^long.txt:70: Line 70\n/],
  ['search', { query: 'Line' }, /Line 100\n\[There are more matches/],
  ['git_log', { path: 'src' }, /Test: Start/],
  ['read_file', { path: 'long.txt' }, /600\tLine 600\n\[Go on with startLine 601/],
  [
    'read_file',
    { path: 'long.txt', startLine: '700' },
    /^long.txt, lines 700-700 of 700\n700\tLine 700$/,
  ],
])('%s %j gives %s', async (name, input, output) => {
  expect(await resultOf(callTool(name, input))).toMatchObject({
    failed: false,
    output: expect.stringMatching(output),
  });
});

test.each([
  [
    'write_file',
    callTool('write_file', { path: 'AGENTS.md', content: 'Mine now' }),
    'There is no tool "write_file"',
  ],
  [
    'run_command',
    callTool('run_command', { command: 'touch x' }),
    'There is no tool "run_command"',
  ],
  ['a name that every object has', callTool('constructor'), 'There is no tool'],
  ['a path that climbs out', callTool('read_file', { path: '../../x' }), 'outside the repository'],
  [
    'a symlink that leads out',
    callTool('read_file', { path: 'escape' }),
    'leads outside the repository',
  ],
  ['an absolute path', callTool('read_file', { path: outside }), 'There is no file'],
  ['a missing argument', callTool('read_file'), 'not valid'],
  ['a NUL', callTool('search', { query: 'a\0b' }), 'not valid'],
  ['a broken pattern', callTool('search', { query: '(', regex: true }), 'git said'],
  ['broken JSON', { toolCalls: [{ name: 'read_file', arguments: '{"path": ' }] }, 'not valid'],
])(
  'in a consultative session, %s is refused as a result and changes nothing',
  async (_what, call, refusal) => {
    const clone = path.join(rumo.ctx.dataDir, 'repositories', `${project.id}.git`);
    const state = () => [
      fingerprint(repository.path),
      fingerprint(path.join(clone, 'refs')),
      fingerprint(path.join(clone, 'objects')),
    ];
    const before = state();

    expect(await resultOf(call)).toMatchObject({
      failed: true,
      output: expect.stringContaining(refusal),
    });
    expect(state()).toEqual(before);
    expect(JSON.stringify(model.requests)).not.toContain('top secret');
  },
);

test('each turn reads the latest commit, and says so when the source is out of reach', async () => {
  const source = makeRepository();
  const session = await (await rumo.project({ source: source.path })).open('consultiva');
  model.always('Fine.');
  const commit = source.commit({ 'new.txt': 'New' });
  expect((await session.ask('One')).payloads('turn.started')).toMatchObject([{ commit }]);

  await rename(source.path, `${source.path}-moved`);
  const turn = await session.ask('Two');
  expect(turn.outcome).toBe('completed');
  expect(turn.payloads('turn.started')).toMatchObject([
    { commit, refreshError: expect.stringContaining('no git repository') },
  ]);
});

test('messages sent during a turn are answered in order, each seeing only what came before it', async () => {
  const session = await project.open('consultiva');
  const first = heldStep('A');
  model.script([first.step, 'B', 'C']);
  await session.send('One');
  await first.reached;
  await session.send('Two');
  const last = await session.send('Three');
  first.release();

  expect((await session.turn(last)).reply).toBe('C');
  expect(model.requests.map(dialogue)).toEqual([
    ['user: One'],
    ['user: One', 'assistant: A', 'user: Two'],
    ['user: One', 'assistant: A', 'user: Two', 'assistant: B', 'user: Three'],
  ]);
});

test("a turn's context is the whole log, not its tail", async () => {
  const session = await project.open('consultiva');
  model.script(['Noted.', 'Teal.']);
  await session.ask('The colour is teal.');
  await Promise.all(Array.from({ length: 210 }, () => session.note('Filler')));
  await session.ask('Which colour?');
  expect(dialogue(model.requests[1])).toEqual([
    'user: The colour is teal.',
    'assistant: Noted.',
    'user: Which colour?',
  ]);
});
