import { findPieces, piecesOf } from '@rumo/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();

const search = (q, more = {}, client = admin) =>
  client.must('GET', `/search?${new URLSearchParams({ q, ...more })}`);
const snippets = async (...args) => (await search(...args)).items.map(({ snippet }) => snippet);

const notes = [
  'A ideação começa amanhã',
  '请检查数据库的迁移脚本',
  'Coverage is 100% now',
  'We have 100 tests',
  'Rename user_id first',
  'Or userXid, or user id',
  `It said "don't" twice`,
  'Call findActiveExecutionSession here',
  'Привет из Straße',
  String.raw`C:\temp & a|b`,
  '时间戳是怎么验证的',
];
const corpus = await project.open('consultiva');
for (const text of notes) await corpus.note(text);

test.each([
  ['ideacao', 0],
  ['IDEAÇÃO', 0],
  ['ideação'.normalize('NFD'), 0],
  ['  amanha   ideac ', 0],
  ['迁移', 1],
  ['本', 1],
  ['数据库 脚本', 1],
  ['100%', 2],
  ['１００％', 2],
  ['%', 2],
  ['user_id', 4],
  ['_', 4],
  [`"don't"`, 6],
  ['“don’t”', 6],
  [`'`, 6],
  ['execution', 7],
  ['findactive', 7],
  ['ПРИВЕТ strasse', 8],
  ['\\', 9],
  ['a|b &', 9],
  ['时间戳验证', 10],
  ['数据库迁移', 1],
])('%s finds its message and no other', async (q, index) => {
  expect((await search(q)).items).toMatchObject([
    { session: { id: corpus.id }, seq: index + 1, snippet: notes[index] },
  ]);
});

test.each(['库迁', '时间戳迁移', '"twice"', 'coverage tests', '\u0301'])(
  '%s finds nothing',
  async (q) => {
    expect(await snippets(q)).toEqual([]);
  },
);

test('any text can be searched for, and finds itself', async () => {
  const session = await project.open('consultiva');
  const visible = fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 12 })
    .filter((text) => piecesOf(text).length > 0);
  await fc.assert(
    fc.asyncProperty(visible, async (text) => {
      const { seq } = await session.note(`Before ${text} after`);
      expect((await search(text)).items).toContainEqual(expect.objectContaining({ seq }));
    }),
    { seed: 1, numRuns: 40 },
  );
  await session.close();
  await admin.must('DELETE', session.route);
});

test('a session is found by its present name and by its hashtag, ahead of messages', async () => {
  const session = await project.open('criativa', 'Zebra crossing');
  await corpus.note(`A zebra, as in ${session.hashtag}`);
  for (const q of ['zebra', session.hashtag.toUpperCase(), session.hashtag.slice(1, 7)]) {
    const { items } = await search(q);
    expect(items.map((item) => [item.session.id, 'seq' in item])).toEqual([
      [session.id, false],
      [corpus.id, true],
    ]);
  }
  await admin.must('PATCH', session.route, { name: 'Okapi' });
  expect(await snippets('crossing')).toEqual([]);
  expect(await snippets('okapi')).toEqual([`Okapi · ${session.hashtag}`]);
});

test('briefs and tasks are found, and a task names its number', async () => {
  const own = await rumo.project();
  const session = await own.activate();
  await admin.must('POST', `${session.route}/ideation`, {});
  const run = await rumo.claim();
  await run.write('plan.proposed', {
    title: 'Plan',
    brief: 'For the narwhal',
    tasks: [{ key: 'a', title: 'A', description: '' }],
  });
  await own.task('Feed it', { acceptanceCriteria: ['The quokka is fed'] });
  expect(await snippets('narwhal')).toEqual(['Plan For the narwhal A']);
  expect((await search('quokka')).items).toMatchObject([
    { taskNumber: 1, snippet: 'Feed it The quokka is fed' },
  ]);
});

test('a snippet shows the match, however deep in a long message it is', async () => {
  const ideographs = range(0, 40_000).map((index) =>
    String.fromCodePoint(0x20000 + ((index * 7919) % 40_009)),
  );
  await corpus.note(`${ideographs.join('')} Ação ﬁnal: Pangolim! ${'depois '.repeat(100)}`);
  const [snippet] = await snippets('pangolim');
  expect(snippet).toMatch(/^….*Pangolim! depois.*…$/);
  expect(snippet.isWellFormed()).toBe(true);
  expect(
    findPieces(snippet, ['pangolim', 'acao']).map(({ start, end }) => snippet.slice(start, end)),
  ).toEqual(['Ação', 'Pangolim']);
});

test('results are paged, newest first, and a long session is indexed whole', async () => {
  const session = await project.open('consultiva');
  for (const number of range(1, 205)) await session.note(`Walrus ${number}`);
  const first = await search('walrus', { limit: 200 });
  const second = await search('walrus', { limit: 200, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ seq }) => seq)).toEqual(
    range(1, 205).toReversed(),
  );
  expect(second.nextCursor).toBeNull();
});

test('a person finds only what they may see, and nothing that was deleted', async () => {
  const other = await rumo.project();
  const session = await other.open('consultiva', 'Secret tapir');
  await session.note('The tapir hides');
  const member = await rumo.person({ project: other, role: 'viewer' });
  const outsider = await rumo.person({ project, role: 'maintainer' });
  expect(await snippets('tapir', {}, member)).toHaveLength(2);
  expect(await snippets('tapir', {}, outsider)).toEqual([]);
  expect(await snippets('tapir', { projectId: other.id }, outsider)).toEqual([]);
  expect(await snippets('tapir', { projectId: project.id })).toEqual([]);

  await session.close();
  await admin.must('DELETE', session.route);
  expect(await snippets('tapir')).toEqual([]);
  expect(await rumo.sql('SELECT FROM search_entries WHERE session_id = $1', session.id)).toEqual(
    [],
  );
});

test.each([
  ['q', 'q=%20'],
  ['q', 'q=%00'],
  ['q', `q=${'a'.repeat(201)}`],
  ['cursor', 'q=a&cursor=-1'],
])('a bad %s is named', async (field, query) => {
  expect(await admin.get(`/search?${query}`)).toMatchObject(refusal(400, 'invalid_request', field));
});
