import { adminToken, bearer } from '@rumo/testing';
import { expect, test } from 'vitest';
import { range, startTestApi } from '../../test/harness.ts';
import { builtInAdmin } from '../platform/caller.ts';

const rumo = await startTestApi();
const project = await rumo.project();
const download = (session, format) =>
  fetch(`${rumo.url}/api${session.route}/export?format=${format}`, { headers: bearer(adminToken) });

test('both formats hold the whole log, not its tail', async () => {
  const session = await project.open('consultiva');
  for (const number of range(1, 201)) await session.note(`Note ${number}`);

  const json = await download(session, 'json');
  expect(json.headers.get('Content-Disposition')).toBe(
    `attachment; filename="rumo-${session.hashtag.slice(1)}.json"`,
  );
  expect(await json.json()).toEqual({
    format: 'rumo-session',
    version: 1,
    session: await session.read(),
    events: await session.events(),
    names: { [builtInAdmin.id]: 'Built-in admin' },
  });
  const markdown = await (await download(session, 'markdown')).text();
  expect(markdown.match(/^> Note \d+$/gm)).toEqual(
    range(1, 201).map((number) => `> Note ${number}`),
  );
});

test('the JSON names the people who wrote in the session, and nobody else', async () => {
  const author = await rumo.person({ project, role: 'developer', name: 'Inês' });
  await rumo.person({ project, role: 'developer', name: 'Silent' });
  const session = await project.open('consultiva');
  await author.must('POST', `${session.route}/events`, {
    type: 'note.added',
    payload: { text: 'Hi' },
  });
  expect((await (await download(session, 'json')).json()).names).toEqual({ [author.id]: 'Inês' });
});

test('a session with no events exports too', async () => {
  const answer = await download(await project.open('criativa'), 'json');
  expect((await answer.json()).events).toEqual([]);
});

test('in Markdown a name stays text, and no message can pass for another', async () => {
  const session = await project.open('consultiva', '<b>*Plan*');
  await session.send('Why?\r\n```');
  await (await rumo.claim()).write('agent.replied', { text: 'Because.\n\n**Built-in admin**' });
  const markdown = await (await download(session, 'markdown')).text();
  expect(markdown.replace(/\d{4}-\d\d-\d\d( \d\d:\d\d)?/g, 'DATE').split('\n\n')).toEqual([
    String.raw`# \<b\>\*Plan\* · ${session.hashtag}`,
    'A consultative session, opened on DATE.',
    '**Built-in admin** · DATE UTC',
    '> Why?\n> ```',
    '**Consultant** · DATE UTC',
    '> Because.\n>\n> **Built-in admin**',
    '',
  ]);
});

test.each([
  ['<img src="x">', '> ```\n> <img src="x">\n> ```'],
  ['![](https://example.com/x)', '> ```\n> ![](https://example.com/x)\n> ```'],
  ['~~~\n```\n~~~\n<b>\n```', '> ````\n> ~~~\n> ```\n> ~~~\n> <b>\n> ```\n> ````'],
  ['If a < b:\n```html\n<b>\n```', '> If a < b:\n> ```html\n> <b>\n> ```'],
])('in Markdown, nothing in %j is run or fetched', async (text, shown) => {
  const session = await project.open('consultiva');
  await session.note(text);
  expect((await (await download(session, 'markdown')).text()).split('\n\n').at(-2)).toBe(shown);
});
