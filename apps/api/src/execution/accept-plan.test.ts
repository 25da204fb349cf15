import { afterEach, expect, test } from 'vitest';
import { finishNext } from '../../test/finish-next.ts';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin } = rumo;
afterEach(() => rumo.sql('DELETE FROM runs'));

const tasks = [
  { key: 'a', title: 'A', description: '' },
  { key: 'b', title: 'B', description: '', dependsOn: ['a'] },
];

async function proposed(project) {
  const session = await project.open('criativa');
  const accept = (body = {}) => admin.post(`${session.route}/plan/accept`, body);
  expect(await accept()).toMatchObject(refusal(409, 'no_plan'));
  await admin.must('POST', `${session.route}/ideation`, {});
  const run = await rumo.claim();
  const { seq } = (await run.write('plan.proposed', { title: 'Plan', brief: 'Why', tasks })).body;
  await run.write('turn.ended', { outcome: 'completed' });
  return { session, accept, seq };
}

test('a plan is accepted once, however often it is clicked', async () => {
  const { session, accept } = await proposed(await rumo.project());
  const answers = await Promise.all(range(1, 8).map(() => accept()));

  const [{ body }] = answers;
  expect(body).toMatchObject({
    session: { id: session.id },
    items: [{ status: 'working' }, { status: 'queued', dependsOn: [body.items[0].id] }],
  });
  expect(answers.map((answer) => answer.body.items)).toEqual(answers.map(() => body.items));
  expect(
    (await session.types()).filter((type) =>
      /^(execution\.|plan\.accepted|task\.created)/.test(type),
    ),
  ).toEqual(['execution.activated', 'task.created', 'task.created', 'plan.accepted']);
});

test('a plan is checked as edited, and a refusal activates nothing', async () => {
  const project = await rumo.project();
  const { accept, seq } = await proposed(project);
  expect(await accept({ tasks: [tasks[1]] })).toMatchObject(
    refusal(400, 'invalid_request', 'tasks.0.dependsOn'),
  );
  expect(await accept({ proposedSeq: seq - 1 })).toMatchObject(refusal(409, 'plan_outdated'));
  expect(await admin.must('GET', `${project.route}/execution/session`)).toEqual({
    session: null,
  });

  expect((await accept({ tasks: tasks.toReversed() })).body.items).toMatchObject([
    { title: 'B', status: 'queued' },
    { title: 'A', status: 'working' },
  ]);
});

test('a plan lands on the execution session if there is one, and both sessions say so', async () => {
  const project = await rumo.project();
  const home = await project.activate();
  const { session, accept } = await proposed(project);

  expect((await accept()).body).toMatchObject({
    session: { id: home.id },
    items: [{ sessionId: home.id }, { sessionId: home.id }],
  });
  expect((await session.waitFor('plan.accepted')).payload.executionSessionId).toBe(home.id);
  expect((await home.waitFor('plan.received')).payload.fromSessionId).toBe(session.id);
});

test('a plan needs whoever can act on it, as do the tasks that wait, until they are dealt with', async () => {
  const project = await rumo.project();
  const [developer, viewer] = await Promise.all(
    ['developer', 'viewer'].map((role) => rumo.person({ project, role })),
  );
  const needs = async (person) => (await person.must('GET', '/needs-you')).items;
  const { session, accept } = await proposed(project);
  expect(await needs(developer)).toMatchObject([
    { session: { id: session.id }, awaiting: 'plan', tasks: [] },
  ]);
  expect(await needs(viewer)).toEqual([]);
  await session.send('Looks good');
  await (await rumo.claim()).write('turn.ended', { outcome: 'completed' });
  expect(await needs(developer)).toMatchObject([{ awaiting: 'plan' }]);

  await accept();
  expect(await needs(developer)).toEqual([]);
  await finishNext(rumo);
  expect(await needs(developer)).toMatchObject([
    { awaiting: null, tasks: [{ title: 'A', status: 'in_review' }] },
  ]);
});
