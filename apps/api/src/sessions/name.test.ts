import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';
import { createSession } from './create-session.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();

test('renaming changes the label and nothing else: no event, no activity', async () => {
  const session = await project.open('consultiva', 'First');
  const before = await session.read();
  const { status, body } = await admin.patch(session.route, { name: '  Second \n try ' });
  expect(status).toBe(200);
  expect(body).toEqual({ ...before, name: 'Second try' });
  expect(await session.events()).toEqual([]);
});

test.each([null, '   ', '\u200B'])('the name %j removes the name', async (name) => {
  const session = await project.open('criativa', 'Named');
  expect((await admin.patch(session.route, { name })).body).toMatchObject({
    name: null,
    hashtag: session.hashtag,
  });
});

test.each([`${'字'.repeat(79)}👨‍👩‍👧‍👦`, `'; DROP TABLE sessions; -- <script>`])(
  'the name %j is stored whole',
  async (name) => {
    const session = await project.open('consultiva', name);
    expect((await session.read()).name).toBe(name);
  },
);

test('a name past the limit is refused, and the old one kept', async () => {
  const session = await project.open('consultiva', 'Kept');
  expect(await admin.patch(session.route, { name: 'x'.repeat(81) })).toMatchObject(
    refusal(400, 'invalid_request', 'name'),
  );
  expect((await session.read()).name).toBe('Kept');
});

test('two sessions may share a name, and a closed one can be renamed', async () => {
  await project.open('consultiva', 'Twin');
  const second = await project.open('consultiva');
  await second.close();
  expect((await admin.patch(second.route, { name: 'Twin' })).body.name).toBe('Twin');
});

test('renaming takes the developer role', async () => {
  const session = await project.open('consultiva');
  const viewer = await rumo.person({ project, role: 'viewer' });
  const developer = await rumo.person({ project, role: 'developer' });
  expect(await viewer.patch(session.route, { name: 'No' })).toMatchObject(
    refusal(403, 'forbidden'),
  );
  expect((await developer.patch(session.route, { name: 'Yes' })).body.name).toBe('Yes');
});

test('nothing names a session automatically', async () => {
  const session = await project.open('consultiva');
  await session.send('What does\n this do?');
  await session.send('And this?');
  expect(await session.read()).toMatchObject({ name: null, firstMessage: 'What does this do?' });
});

test('a hashtag finds its session in any letter case, for members only', async () => {
  const session = await project.open('consultiva');
  const tag = session.hashtag.slice(1);
  for (const written of [tag, tag.toUpperCase(), `%23${tag}`]) {
    expect((await admin.get(`/hashtags/${written}`)).body.id).toBe(session.id);
  }
  expect(await (await rumo.person()).get(`/hashtags/${tag}`)).toMatchObject(
    refusal(404, 'not_found'),
  );
});

test('an id whose hashtag is taken, even by a deleted session of another project, is drawn again', async () => {
  const taken = await (await rumo.project()).open('consultiva');
  await taken.close();
  await admin.must('DELETE', taken.route);

  const fresh = randomUUID();
  const ids = [taken.id.slice(0, 8) + randomUUID().slice(8), fresh];
  const session = await rumo.ctx.transaction((ctx) =>
    createSession(ctx, { projectId: project.id, kind: 'consultiva' }, () => ids.shift()),
  );
  expect(session.id).toBe(fresh);
});
