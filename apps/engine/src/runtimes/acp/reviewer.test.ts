import { readdirSync } from 'node:fs';
import { workFolderOf } from '@rumo/git';
import { eventually, fingerprint, testAgent } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../../test/harness.ts';

const { rumo, executing } = await startWithEngine({ 'lamp.txt': 'off\n' });
const agent = testAgent();
// Both roles share this connection, so the dev agent's own session is there to be loaded by mistake.
await rumo.connect(agent.connection);
const wait = { timeout: 30_000 };

const devsWords = 'Trust me, it works.';
const lines = [{ path: 'lamp.txt', line: 1 }];
const submit = {
  callTool: [
    'submit_review',
    {
      criteria: [{ number: 1, verdict: 'met', reason: 'It says so.', lines }],
      findings: [{ ...lines[0], text: 'Too bright' }],
    },
  ],
};

async function taskInReview() {
  const project = await executing();
  agent.script([{ shell: 'echo on > lamp.txt; touch ~/devs-notes' }, { say: devsWords }]);
  const task = await project.task('Light', { acceptanceCriteria: ['It is on'] });
  return { project, task, before: await task.reaches('in_review') };
}

/** Has the Reviewer take these steps, and gives the payloads of its turn by their type. */
async function review(task, steps, options = {}) {
  agent.script(steps, options);
  await task.post('review');
  const events = await eventually(async () => {
    const all = await task.events();
    const { turnId } = all.findLast(({ type }) => type === 'task.review_requested');
    const own = all.filter((event) => event.turnId === turnId);
    return own.some(({ type }) => type === 'turn.ended') && own;
  }, "the end of the Reviewer's turn");
  return (type) => events.filter((event) => event.type === type).map(({ payload }) => payload);
}

test("it reads the change, and can write neither to its checkout nor to the task's worktree", async () => {
  const { project, task, before } = await taskInReview();
  const worktree = workFolderOf(rumo.ctx.dataDir, {
    projectId: project.id,
    id: before.id,
    purpose: 'agent',
  }).folder;
  const untouched = fingerprint(worktree);
  const attempts = ['echo broken > lamp.txt', 'touch new', `echo broken > ${worktree}/lamp.txt`];

  const payloads = await review(task, [
    ...attempts.map((shell) => ({ shell })),
    { ask: { kind: 'edit', command: 'touch asked' } },
    { shell: 'cat lamp.txt' },
    { say: 'Done.' },
  ]);

  expect(payloads('tool.returned')).toMatchObject([
    ...attempts.map(() => ({ failed: true })),
    { failed: true, output: expect.stringContaining('can only read') },
    { failed: false, output: 'on\n' },
  ]);
  expect(readdirSync(worktree)).toContain('lamp.txt');
  expect(fingerprint(worktree)).toEqual(untouched);
  expect(await task.read()).toMatchObject({ status: 'in_review', commit: before.commit });
});

test("it is given the criteria and the change, and none of the dev agent's history", async () => {
  const { task } = await taskInReview();
  const payloads = await review(task, [{ shell: 'ls -A ~' }, { echo: true }]);

  const prompt = payloads('agent.replied').at(-1).text;
  expect(prompt).toMatch(/^You are the Reviewer.*1\. It is on.*-off\n\+on/s);
  expect(prompt).not.toContain(devsWords);
  expect(prompt).not.toContain('devs-notes');
  expect(payloads('tool.returned')).toMatchObject([
    { failed: false, output: expect.not.stringContaining('devs-notes') },
  ]);
});

test("its verdicts come through Rumo's tool, and its usage counts on the task", async () => {
  const { task, before } = await taskInReview();
  await review(task, [submit], {
    usage: { inputTokens: 1000, outputTokens: 100, totalTokens: 1100 },
  });

  expect(await rumo.admin.must('GET', `${task.route}/evidence`)).toMatchObject({
    account: devsWords,
    review: {
      status: 'done',
      model: 'test 1.0',
      criteria: [{ criterion: 'It is on', verdict: 'met', lines }],
      findings: [{ text: 'Too bright' }],
    },
  });
  expect((await task.read()).usage).toMatchObject({
    inputTokens: before.usage.inputTokens + 1000,
    outputTokens: before.usage.outputTokens + 100,
  });
});

test.each([
  ['merge', 'merged'],
  ['cancel', 'cancelled'],
])('it leaves no folder after a %s, even one that cuts it short', async (action, status) => {
  const { project, task, before } = await taskInReview();
  const folders = () => project.leftovers().filter((name) => !name.startsWith('refs/'));
  agent.script([{ shell: 'touch ~/reviewers-notes' }, { hang: true }], { lingers: true });
  await task.post('review');
  await expect.poll(() => task.payloads('tool.returned'), wait).toHaveLength(2);
  expect(folders()).toContain(`${before.id}-reading`);

  await task.post(action);
  await task.reaches(status);
  await expect.poll(folders, wait).toEqual([]);
});
