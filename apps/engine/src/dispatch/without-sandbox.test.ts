import { existsSync, writeFileSync } from 'node:fs';
import { longSleep, previewHandle, runCommand, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';
import { addServer } from '../../test/mcp-harness.ts';

const broken = scratchFolder();
const problem = 'bwrap: setting up uid map: Permission denied';
writeFileSync(`${broken}/bwrap`, `#!/bin/sh\necho '${problem}' >&2; exit 1`, { mode: 0o755 });
const { rumo, model, connect, executing } = await startWithEngine(undefined, {
  searchPath: `${broken}:${process.env.PATH}`,
});
await connect();

test("every command asks and says why, the project's own and those that may have the network too", async () => {
  const project = await executing({
    setupCommand: 'echo set-up',
    checkCommand: 'echo check',
    allowedCommands: ['echo agent'],
  });
  model.scriptEach({ Any: [runCommand('echo agent'), 'Done.'] });
  const task = await project.task('Any');

  for (const command of ['echo set-up', 'echo agent', 'echo check', 'echo set-up']) {
    expect(await task.decide({ decision: 'approve' })).toMatchObject({
      command,
      cause: 'no_sandbox',
      sandboxProblem: problem,
    });
  }
  expect((await task.reaches('in_review')).check.output).toBe('check\n');
});

test('a check that is denied blocks the task', async () => {
  model.always('Done.');
  const task = await (await executing({ checkCommand: 'true' })).task('Any');
  await task.decide({ decision: 'deny', reason: 'Not here.' });
  expect((await task.reaches('blocked')).blocker).toEqual({
    code: 'command_denied',
    detail: 'Not here.',
  });
});

test('stopping still ends what a command started', async () => {
  const sleep = longSleep();
  model.scriptEach({ Any: [runCommand(`${sleep.command} & ${sleep.command}`)] });
  const task = await (await executing()).task('Any');
  await task.decide({ decision: 'approve' });
  await expect.poll(sleep.count, { timeout: 30_000 }).toBe(2);
  await task.stop();
  await expect.poll(sleep.count, { timeout: 30_000 }).toBe(0);
});

test('a coding agent is not started at all', async () => {
  const ran = `${scratchFolder()}/ran`;
  const { id } = await rumo.admin.must('POST', '/connections', {
    name: 'Agent',
    type: 'acp',
    command: 'touch',
    args: [ran],
  });
  const project = await executing({ consultantConnectionId: id, devConnectionId: id });
  const refused = { code: 'no_sandbox', detail: problem };

  expect((await (await project.open('consultiva')).ask('Hello')).failure).toEqual(refused);
  expect((await (await project.task('Any')).reaches('blocked')).blocker).toEqual(refused);
  expect(existsSync(ran)).toBe(false);
});

test('a preview never runs, and says why', async () => {
  const project = await executing({ previewCommand: 'echo ran' });
  const preview = previewHandle(rumo.admin, await project.workstream('Site'));
  await preview.start();
  expect((await preview.reaches('no_sandbox')).log).toBe(problem);
});

test('an MCP server is not started', async () => {
  const { failure } = await addServer(rumo, { name: 'Any', command: 'true' });
  expect(failure).toEqual({ code: 'no_sandbox', detail: problem });
});
