import { randomBytes } from 'node:crypto';
import { attachmentPath } from '@rumo/contract';
import {
  callTool,
  download,
  eventually,
  makePdf,
  refuse,
  runCommand,
  startStrictProvider,
  testAgent,
  upload,
} from '@rumo/testing';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startWithEngine, systemPrompt, together } from '../../test/harness.ts';
import { fitPicture } from './fit-picture.ts';

const paint = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background }, limitInputPixels: false });
const noise = (edge) =>
  sharp(randomBytes(edge * edge * 3), { raw: { width: edge, height: edge, channels: 3 } });
const [logo, shot] = [
  await paint(20, 20, 'red').png().toBuffer(),
  await noise(99).png().toBuffer(),
];

const { rumo, project, repository, executing } = await startWithEngine({ 'logo.png': logo });

async function connectTo(name, settings = {}) {
  const provider = await startStrictProvider(name);
  onTestFinished(provider.close);
  await rumo.connect({ ...provider.connection, ...settings });
  return provider;
}

async function store(files, of = project) {
  const stored = [];
  for (const [name, bytes] of Object.entries(files))
    stored.push((await upload(rumo.admin, of, name, bytes)).body);
  return stored;
}

const idsOf = (attachments) => ({ attachmentIds: attachments.map(({ id }) => id) });
const ask = async (session, attachments, text = 'What is this?', route = 'messages') =>
  session.turn(
    await rumo.admin.must('POST', `${session.route}/${route}`, { text, ...idsOf(attachments) }),
  );
const lastSent = (provider) => JSON.stringify(provider.bodies.at(-1));
const leftOutIn = (turn) =>
  turn.payloads('turn.attachments_left_out').flatMap(({ leftOut }) => leftOut);

test.each(['anthropic', 'openai', 'gemini'])(
  "%s sees an attached picture and the repository's, and each request begins with the one before",
  async (name) => {
    repository.commit({ 'logo.png': logo, 'turn.txt': name });
    const provider = await connectTo(name);
    const session = await project.open('consultiva');
    provider.script([callTool('read_file', { path: 'logo.png' }), 'Red.', 'Still red.']);
    await ask(session, await store({ 'shot.png': shot, 'note.txt': 'A note' }), 'Like @turn.txt?');
    repository.commit({ 'logo.png': await paint(20, 20).png().toBuffer() });
    expect((await session.ask('And now?')).reply).toBe('Still red.');

    expect(provider.refusals).toEqual([]);
    expect(lastSent(provider)).toContain(shot.toString('base64'));
    expect(lastSent(provider)).toContain(logo.toString('base64'));
    const [first, second, third] = provider.bodies.map(({ messages, input }) =>
      JSON.stringify(messages ?? input, (key, value) =>
        key === 'cache_control' ? undefined : value,
      ).slice(0, -1),
    );
    expect([second.startsWith(first), third.startsWith(second)]).toEqual([true, true]);
  },
);

test('a picture is made upright, small and of a type that all take, and then stays as it is', async () => {
  const given = [
    await paint(4000, 1000).jpeg().withMetadata({ orientation: 6 }).toBuffer(),
    await noise(900).png().toBuffer(),
    await paint(30, 10).webp().toBuffer(),
    shot.subarray(0, 20_000),
  ];
  const seen = [];
  for (const bytes of given) {
    const fitted = await fitPicture(bytes);
    expect((await fitPicture(fitted.data)).data).toBe(fitted.data);
    const { info } = await sharp(fitted.data).raw().toBuffer({ resolveWithObject: true });
    seen.push(`${fitted.mediaType} ${info.width}x${info.height}`);
  }
  expect(seen).toEqual([
    'image/png 500x2000',
    'image/jpeg 900x900',
    'image/png 30x10',
    'image/png 99x99',
  ]);
});

test.each([
  ['this model does not support image input', 1],
  ['Invalid message format', 2],
])('after "%s" both sides are told, and the conversation goes on', async (refusal, refusals) => {
  const provider = await connectTo('deepseek');
  provider.always(() =>
    lastSent(provider).includes('image_url') ? refuse(400, refusal) : 'Fine.',
  );
  const session = await project.open('consultiva');
  const turns = [await ask(session, await store({ 'shot.png': shot })), await session.ask('Next')];

  expect(turns.map(({ reply }) => reply)).toEqual(['Fine.', 'Fine.']);
  expect(turns.map(leftOutIn)).toEqual([[{ name: 'shot.png', reason: 'cannot_see' }], []]);
  expect(lastSent(provider)).toContain('The picture shot.png was left out');
  expect(provider.bodies).toHaveLength(2 + refusals);
});

test('a short text or PDF is given whole, and the rest say why they cannot be read', async () => {
  const provider = await connectTo('anthropic');
  provider.always('Read.');
  // The header of a GIF that claims to be 16,000 pixels each way.
  const bomb = Buffer.from(
    '474946383961803e803e800000000000ffffff2c00000000803e803e0002024401003b',
    'hex',
  );
  const files = {
    'run.log': Buffer.from('\uFEFF\x1B[31mFalhou\x1B[0m\r\n是\r\n', 'utf16le'),
    'spec.pdf': makePdf(['First rule', 'Second rule']),
    'scan.pdf': makePdf(['']),
    'locked.pdf': makePdf(['Secret'], { isLocked: true }),
    'torn.pdf': '%PDF-1.7\nand no more',
    'torn.png': logo.subarray(0, 20),
    'bomb.gif': bomb,
  };
  const turn = await ask(await project.open('consultiva'), await store(files), '');

  expect(lastSent(provider)).toContain(String.raw`>\nFalhou\n是\n<`);
  expect(lastSent(provider)).toContain(String.raw`[Page 1]\nFirst rule\n[Page 2]\nSecond rule`);
  expect(lastSent(provider)).toContain('It needs a password');
  expect(leftOutIn(turn).map(({ name, reason }) => `${name} ${reason}`)).toEqual([
    'scan.pdf no_text',
    'locked.pdf encrypted',
    'torn.pdf broken',
    'torn.png broken',
    'bomb.gif too_large',
  ]);
});

test('a long text is announced, and is read and searched in parts, after a summary too', async () => {
  const provider = await connectTo('anthropic', { contextTokens: 16_000 });
  const lines = Array.from({ length: 20_000 }, (_, index) => `Step ${index + 1} went well`);
  const log = `${lines.join('\n')}\n${'word '.repeat(999)}end`;
  const attachments = await store({ 'run.log': log, 'shot.png': shot });
  const path = attachmentPath(attachments[0]);
  const steps = [
    together(
      callTool('search', { path, query: 'step 1777\\b', regex: true }),
      callTool('read_file', { path: 'run.log', startLine: 20_003 }),
      callTool('read_file', { path: 'attachments/00000000/run.log' }),
    ),
    'Found.',
    ...[1, 601].map((startLine) => callTool('read_file', { path, startLine })),
    callTool('search', { path, query: 'STEP 19999' }),
    'Again.',
  ];
  provider.always((request) =>
    systemPrompt(request).startsWith('Summarise') ? 'A log.' : steps.shift(),
  );
  const session = await project.open('consultiva');

  const first = await ask(session, attachments);
  expect(JSON.stringify(provider.bodies[0])).toMatch(
    /Step 1 went.*word end.*only its start and its end: it has 20001/,
  );
  expect(first.payloads('history.summarized')).toEqual([]);
  expect(first.payloads('tool.returned').map(({ output }) => output)).toEqual([
    `${path}:1777: Step 1777 went well`,
    expect.stringMatching(/lines 20003-20003 of 20003\n.*word end$/),
    expect.stringContaining(`The attachments are: ${path}`),
  ]);
  const second = await session.ask('Read on');
  expect(second.payloads('history.summarized')[0].text).toContain(path);
  expect(second.payloads('tool.returned').at(-1).output).toContain('Step 19999 went well');
  expect(provider.refusals).toEqual([]);
});

test("an idea's attachments reach its task in another session, with later ones, and the Reviewer", async () => {
  const provider = await connectTo('anthropic');
  const building = await executing();
  const [idea, change, message] = await store(
    { 'idea.png': shot, 'change.txt': 'Make it teal', 'message.txt': 'And round' },
    building,
  );
  const plan = {
    title: 'Plan',
    brief: 'So.',
    tasks: [{ key: 'a', title: 'A', description: 'Do.' }],
  };
  provider.script([callTool('propose_plan', plan), 'Proposed.']);
  const session = await building.open('criativa');
  await ask(session, [idea], 'Like this', 'ideation');
  provider.script([
    runCommand('cp logo.png copy.png'),
    callTool('read_file', { path: 'copy.png' }),
    'Done.',
  ]);
  const { items } = await rumo.admin.must('POST', `${session.route}/plan/accept`, {});
  const task = rumo.task(items[0]);
  await task.reaches('in_review');
  await session.close();
  await rumo.admin.must('DELETE', session.route);
  expect((await download(rumo.admin, building, idea)).status).toBe(200);
  expect(lastSent(provider)).toContain(logo.toString('base64'));

  provider.always('Done.');
  await task.post('request-changes', { text: 'See', ...idsOf([change]) });
  await task.reaches('in_review');
  const sent = { text: 'See', taskId: task.id, ...idsOf([message]) };
  await building.session.turn(
    await rumo.admin.must('POST', `${building.session.route}/messages`, sent),
  );
  await task.reaches('in_review');
  const toDev = lastSent(provider);
  await task.post('review');
  await eventually(() => lastSent(provider).includes('You are the Reviewer'));

  for (const request of [toDev, lastSent(provider)]) {
    for (const part of [shot.toString('base64'), 'Make it teal', 'And round'])
      expect(request).toContain(part);
  }
});

test('a coding agent gets pictures if it takes them, and files that it can only read and that stay out of its change', async () => {
  const agent = testAgent();
  await rumo.connect(agent.connection);
  const building = await executing();
  const attachments = await store({ 'shot.png': shot, 'spec.pdf': makePdf(['A rule']) }, building);

  agent.script([{ openAttached: true }, { shell: 'touch made.txt' }], { sees: true });
  const built = await rumo.admin.must('POST', `${building.session.route}/build`, {
    text: 'Build this',
    ...idsOf(attachments),
  });
  const task = rumo.task(built.task);
  await task.reaches('in_review');
  expect((await task.payloads('agent.replied'))[0].text).toMatch('image/png');
  expect((await task.payloads('tool.returned'))[1].output).toMatch(/A rule.*Read-only/s);
  expect((await task.diff()).files.map(({ path }) => path)).toEqual(['made.txt']);

  agent.script([{ openAttached: true }, { say: 'Seen.' }]);
  const turn = await ask(await building.open('consultiva'), attachments);
  expect(turn.reply).toBe('Seen.');
  expect(leftOutIn(turn)).toEqual([{ name: 'shot.png', reason: 'cannot_see' }]);
});
