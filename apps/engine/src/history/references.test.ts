import { refuse } from '@rumo/testing';
import { expect, test } from 'vitest';
import { dialogue, startWithEngine, systemPrompt } from '../../test/harness.ts';

const files = {
  'src/oil.js': 'export const litres = 3;\n',
  'my notes.md': 'Trim the wick.\n',
  'big.txt': 'x'.repeat(100_000),
};
const { rumo, model, project, connect } = await startWithEngine(files);
await connect();
const lastPrompt = () => dialogue(model.requests.at(-1)).at(-1);

test('the agent gets the sessions and files that a message names, once, and keeps them', async () => {
  const earlier = await project.open('consultiva', 'Wicks');
  model.script(['Use cotton.', refuse(401, 'No'), 'I see.', 'Still.']);
  await earlier.ask('Which wick?');
  const session = await project.open('consultiva');

  await session.ask(
    `As in ${earlier.hashtag.toUpperCase()}, @src/oil.js and @"my notes.md", not @types/node.`,
  );
  await session.turn(await rumo.admin.must('POST', `${session.route}/retry`));
  const prompt = lastPrompt();
  expect(prompt.match(/<reference name=.*>/g)).toEqual(
    [`Wicks · ${earlier.hashtag}`, '@src/oil.js', '@my notes.md'].map(
      (name) => `<reference name="${name}">`,
    ),
  );
  expect(prompt).toMatch(/Which wick\?.*Use cotton\..*litres = 3.*Trim the wick/s);

  await session.ask('And now?');
  expect(dialogue(model.requests.at(-1))[0]).toBe(prompt);
});

test("another project's session and a path outside the repository give the agent nothing", async () => {
  const foreign = await (await rumo.project()).open('consultiva');
  await foreign.note('The combination is 1234');
  model.script(['No idea.']);
  const text = `What is in ${foreign.hashtag} and @../../../../etc/passwd?`;
  const turn = await (await project.open('consultiva')).ask(text);
  expect(turn.payloads('turn.references_attached')).toEqual([
    { references: [], notFound: [foreign.hashtag, '@../../../../etc/passwd'] },
  ]);
  expect(lastPrompt()).toBe(`user: ${text}`);
});

test('a missing file is reported, and what only looks like a mention is not', async () => {
  model.script(['No idea.']);
  const turn = await (await project.open('consultiva')).ask('Is @Override or `@a.b` in @nope.txt?');
  expect(turn.payloads('turn.references_attached')).toEqual([
    { references: [], notFound: ['@nope.txt'] },
  ]);
});

test('a message with more mentions than are looked up says how many were passed over', async () => {
  const missing = Array.from({ length: 50 }, (_, index) => `@missing-${index}.txt`);
  model.script(['Many.']);
  const turn = await (
    await project.open('consultiva')
  ).ask(`${missing.join(' ')} @README.md @last`);
  expect(turn.payloads('turn.references_attached')).toEqual([
    { references: [], notFound: missing, notLookedUp: 2 },
  ]);
});

test('a long file is cut, and the agent is told so', async () => {
  model.script(['Long.']);
  await (await project.open('consultiva')).ask('@big.txt');
  expect(lastPrompt()).toMatch(/x{48000}…\n\[The rest is left out\.\]/);
});

test('a session with more messages than are attached is marked as cut, for the agent too', async () => {
  const long = await project.open('consultiva');
  await Promise.all(Array.from({ length: 101 }, () => long.note('Hm')));
  model.script(['Long.']);
  const turn = await (await project.open('consultiva')).ask(long.hashtag);
  expect(turn.payloads('turn.references_attached')).toMatchObject([
    { references: [{ leftOut: 'part' }] },
  ]);
  expect(lastPrompt()).toContain('[The start is left out.]');
});

test('the agent is told the language of the person who asked', async () => {
  const person = await rumo.person({ project, role: 'developer' });
  await person.must('PUT', '/me/language', { language: 'pt-BR' });
  const session = await project.open('criativa');
  model.script(['Olá.']);
  await session.turn(await person.must('POST', `${session.route}/ideation`, {}));
  expect(systemPrompt(model.requests[0])).toContain(
    'The person uses Rumo in Brazilian Portuguese.',
  );
});
