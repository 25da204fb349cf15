import { runCommand, testAgent, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, model, connect, executing, attempt } = await startWithEngine();
await connect();
const set = (limits) => rumo.admin.must('PATCH', '/installation/command-limits', limits);
const hold = 'node -e "kept = Buffer.alloc(300 << 20, 1); setTimeout(() => {}, 60000)"';
const notice = /memory limit of 200 MiB.*Settings → Engines/;

test('a limit that is changed leaves the others at their defaults', async () => {
  expect(await set({ memoryMib: 200 })).toEqual({
    memoryMib: 200,
    processes: 4096,
    diskMib: 20_480,
  });
});

test('an agent is told which limit its command passed, and goes on', async () => {
  await set({ memoryMib: 200 });
  const { results } = await attempt(await executing(), [runCommand(hold), runCommand('echo on')]);
  expect(results).toMatchObject([
    { failed: true, output: expect.stringMatching(notice) },
    { output: 'on\n[Exit code 0]' },
  ]);
});

test.each(['setupCommand', 'checkCommand'])(
  'a %s that passes a limit on the base too blocks the task, until the limit is raised',
  async (setting) => {
    await set({ memoryMib: 200 });
    const project = await executing({ [setting]: hold.replace('60000', '1000') });
    model.scriptEach({ Build: [writeFile('built', ''), 'Done.', 'Done.', 'Done.'] });
    const task = await project.task('Build');
    expect((await task.reaches('blocked')).blocker).toEqual({
      code: 'command_limit',
      detail: expect.stringMatching(notice),
    });
    await set({ memoryMib: 2000 });
    await task.post('retry');
    await task.reaches('in_review');
  },
);

test('a coding agent that passes a limit fails its turn, with the name of the limit', async () => {
  await set({ memoryMib: 200 });
  const agent = testAgent();
  const { id } = await rumo.connect(agent.connection);
  agent.script([{ shell: hold }, { say: 'Done.' }]);
  const task = await (await executing({ devConnectionId: id })).task('Build');
  await expect
    .poll(async () => (await task.payloads('turn.ended'))[0]?.failure, { timeout: 60_000 })
    .toEqual({ code: 'command_limit', detail: expect.stringMatching(notice) });
});
