import { limits } from '@rumo/contract';
import { expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();

async function setUp() {
  const project = await rumo.project();
  const me = await rumo.person({ project, role: 'viewer' });
  const mark = (session, body) => me.patch(`/me/sessions/${session.id}`, body);
  const list = async (client = me) => (await client.must('GET', '/me/sessions')).items;
  return { project, me, mark, list, session: await project.open('consultiva') };
}

test("a pin is one person's own, is no event, and keeps even a closed session first", async () => {
  const { project, mark, list, session } = await setUp();
  await mark(session, { pinned: true });
  expect((await session.read()).lastSeq).toBe(0);
  await session.close();
  await project.open('consultiva');
  expect((await list())[0]).toMatchObject({ session: { id: session.id }, pinned: true });
  const others = await list(await rumo.person({ project, role: 'viewer' }));
  expect(others.map((item) => item.session.id)).not.toContain(session.id);
});

test('what was read stays read, never runs ahead of the log, and leaves the pin alone', async () => {
  const { mark, list, session } = await setUp();
  await session.note('One');
  await session.note('Two');
  await mark(session, { pinned: true });
  expect((await list())[0].readSeq).toBeNull();
  await mark(session, { readSeq: 99 });
  await mark(session, { readSeq: 1 });
  expect((await list())[0]).toMatchObject({ pinned: true, readSeq: 2 });
});

test('a former member sees no pinned session, and cannot mark one', async () => {
  const { project, me, mark, list, session } = await setUp();
  await mark(session, { pinned: true });
  await rumo.admin.must('DELETE', `${project.route}/members/${me.id}`);
  expect(await list()).toEqual([]);
  expect(await mark(session, { readSeq: 0 })).toMatchObject(refusal(404, 'not_found'));
});

test('pins are taken up to their limit', async () => {
  const { project, mark, session } = await setUp();
  for (const _ of range(1, limits.pinnedSessions))
    expect((await mark(await project.open('consultiva'), { pinned: true })).status).toBe(204);
  expect(await mark(session, { pinned: true })).toMatchObject(refusal(409, 'too_many_pins'));
});
