import { readdirSync } from 'node:fs';
import { engineToken } from '@rumo/api/testing';
import { scratchFolder, testAgent } from '@rumo/testing';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startWithEngine } from '../../../test/harness.ts';
import { startEngine } from '../../start-engine.ts';

const { rumo, executing, stopEngine } = await startWithEngine();
const agent = testAgent();
await rumo.connect(agent.connection);
const wait = { timeout: 30_000 };

describe('as a dev agent', () => {
  test('it writes only its worktree, its requests become approvals, and the rest is as for any task', async () => {
    const own = await executing({ checkCommand: 'test -f allowed' });
    const outside = scratchFolder();
    agent.script(
      [
        { shell: `touch unasked ${outside}/x` },
        { ask: { command: 'touch allowed' } },
        { ask: { command: 'touch denied' } },
        { say: 'Done.' },
      ],
      { followUp: [{ echo: true }] },
    );
    const task = await own.task('Build');

    expect(await task.decide({ decision: 'approve' })).toMatchObject({
      command: 'touch allowed',
      cause: 'agent_permission',
    });
    await task.decide({ decision: 'deny', reason: 'Not that one.' });
    await task.merge();

    expect((await task.payloads('agent.replied')).at(-1).text).toContain(
      'touch denied\nThe reason: Not that one.',
    );
    expect(own.source.git('diff', '--name-only', 'trunk', (await own.deliver()).branch)).toBe(
      'allowed\nunasked',
    );
    expect(readdirSync(outside)).toEqual([]);
    await expect.poll(own.leftovers, wait).toEqual([]);
  });

  test('what git will not take is said, and a call that never ends spoils no reply', async () => {
    const pending = {
      sessionUpdate: 'tool_call',
      toolCallId: 'odd',
      title: 'Odd',
      status: 'pending',
    };
    agent.script([
      { shell: 'git init -q app; touch app/a' },
      { update: pending },
      { say: 'Done.' },
    ]);
    const task = await (await executing()).task('Scaffold');
    await task.reaches('in_review');
    expect((await task.payloads('tool.returned')).at(-1).output).toContain(
      'app/ is a repository of its own',
    );
  });

  test('a retry is given its task, though the first turn ended before the prompt', async () => {
    agent.script([{ echo: true }]);
    const own = await executing({ maxTaskSteps: 0 });
    const task = await own.task('Remember me');
    await task.reaches('blocked');
    await own.set({ maxTaskSteps: null });
    await task.post('retry');
    await task.reaches('in_review');
    expect((await task.payloads('agent.replied'))[0].text).toContain('Your task: Remember me');
  });

  test('a cap ends it in the middle of a turn, even while a call is open', async () => {
    const endless = {
      sessionUpdate: 'tool_call',
      toolCallId: 'server',
      title: 'Serve',
      status: 'in_progress',
    };
    agent.script([{ update: endless }, { shell: 'true' }, { shell: 'true' }, { hang: true }]);
    const task = await (await executing({ maxTaskSteps: 2 })).task('Loop');
    expect((await task.reaches('blocked')).blocker.code).toBe('task_cap_reached');
  });
});

test('a call goes on waiting when the engine is shut down, and is logged once whatever the answer', async () => {
  agent.script([{ ask: { command: 'echo ran' } }, { say: 'I was refused.' }]);
  const own = await executing();
  const [approved, denied] = [await own.task('Approve'), await own.task('Deny')];
  for (const task of [approved, denied]) await task.reaches('awaiting_approval');
  await stopEngine();
  for (const type of ['tool.returned', 'agent.replied', 'turn.ended'])
    expect(await approved.payloads(type)).toEqual([]);

  const { dataDir, sandbox } = rumo.ctx;
  const log = pino({ level: 'warn' });
  onTestFinished(
    startEngine({ apiUrl: rumo.url, engineToken, dataDir, sandbox: sandbox.settings, log }),
  );
  for (const [task, decision, steps, result] of [
    [approved, 'approve', [{ ask: { command: 'echo ran' } }], { output: 'ran\n', failed: false }],
    [denied, 'deny', [], { output: expect.stringContaining('denied'), failed: true }],
  ]) {
    agent.script([{ say: 'Going on.' }, ...steps, { say: 'Done.' }]);
    await task.decide({ decision });
    await task.reaches('in_review');
    const [{ callId }, ...others] = await task.payloads('tool.called');
    expect(others).toEqual([]);
    expect(await task.payloads('tool.returned')).toEqual([{ callId, ...result }]);
  }
});
