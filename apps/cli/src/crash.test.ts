import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  callTool,
  heldStep,
  leftovers,
  longSleep,
  makeRepository,
  runCommand,
  scratchFolder,
  startModelServer,
  startProduct,
  testAgent,
  writeFile,
} from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';

const wait = { timeout: 60_000 };

test(
  'a server that is killed with work at every stage loses none, repeats no merge, and leaves nothing running',
  { timeout: 240_000 },
  async () => {
    const model = await startModelServer();
    // Commands wait at a gate, which stays shut until the server has been killed.
    const gates = scratchFolder('gates');
    const sleep = longSleep();
    const gate = `test -e ${gates}/open || ${sleep.command}`;
    const env = { RUMO_SANDBOX_PATHS: gates };
    let rumo = await startProduct({ env });
    onTestFinished(() => Promise.all([rumo.stop(), model.close()]));
    await rumo.connect({ baseUrl: model.url });

    const thinking = heldStep('Too late.');
    const stages = {
      'set-up': { setupCommand: gate },
      model: { next: [thinking.step] },
      command: { next: [runCommand(`echo unsaved > unsaved; ${gate}`)] },
      approval: { next: [runCommand('echo approved > approved', true)] },
      check: { checkCommand: gate },
      review: {},
      merge: { checkCommand: `test ! -e merge || test ! -e other || ${gate}` },
      delivery: {},
    };
    const plan = {
      title: 'Plan',
      brief: '',
      tasks: [{ key: 'a', title: 'planned', description: '' }],
    };
    model.scriptEach({
      ...Object.fromEntries(
        ['other', 'planned', ...Object.keys(stages)].map((name) => [
          name,
          [writeFile(name, name), ...(stages[name]?.next ?? []), 'Done.'],
        ]),
      ),
      conversation: [callTool('propose_plan', plan), 'Here it is.'],
    });

    const at = {};
    for (const [name, { next: _, ...settings }] of Object.entries(stages)) {
      const source = makeRepository();
      const project = await rumo.project({ source: source.path });
      await project.set(settings);
      at[name] = {
        source,
        project,
        session: await project.activate(),
        task: await project.task(name),
      };
    }
    // A coding agent is itself a process, and here it waits for an approval with another still running.
    const agent = testAgent();
    agent.script([
      { start: sleep.command },
      { shell: 'touch agent' },
      { ask: { command: 'touch asked' } },
    ]);
    const { id: connectionId } = await rumo.admin.must('POST', '/connections', agent.connection);
    const source = makeRepository();
    const project = await rumo.project({ source: source.path });
    await project.activate();
    at.agent = { source, project, task: await project.task('agent', { connectionId }) };
    await at.agent.task.reaches('awaiting_approval');

    const ideation = at.review.session;
    await ideation.ideate();
    await Promise.all([
      thinking.reached,
      at.approval.task.reaches('awaiting_approval'),
      at.review.task.reaches('in_review'),
      at.delivery.task.merge(),
    ]);
    await at.merge.task.reaches('in_review');
    await (await at.merge.project.task('other')).merge();

    // The push will have happened, and Rumo will not have heard.
    const hook = `#!/bin/sh\ntouch ${gates}/pushed; until test -e ${gates}/open; do sleep 0.1; done`;
    writeFileSync(path.join(at.delivery.source.path, '.git/hooks/post-receive'), hook, {
      mode: 0o755,
    });
    const cutOff = Promise.allSettled([at.merge.task.post('merge'), at.delivery.project.deliver()]);
    await expect.poll(() => existsSync(`${gates}/pushed`) && sleep.count(), wait).toBe(5);

    await rumo.stop('SIGKILL');
    await expect.poll(sleep.count, wait).toBe(0);
    await cutOff;
    thinking.release();
    writeFileSync(`${gates}/open`, '');
    rumo = await startProduct({ dataDir: rumo.dataDir, port: rumo.port, env });

    await at.approval.task.decide({ decision: 'approve' });
    agent.script([{ echo: true }, { ask: { command: 'touch asked' } }, { say: 'Done.' }]);
    await at.agent.task.decide({ decision: 'approve' });
    const { items } = await rumo.admin.must('POST', `${ideation.route}/plan/accept`);
    await rumo.task(items[0]).merge();
    const extraFiles = {
      agent: ['asked'],
      command: ['unsaved'],
      approval: ['approved'],
      merge: ['other'],
      review: ['planned'],
    };
    for (const [name, { source, project, task }] of Object.entries(at)) {
      if (name !== 'merge' && name !== 'delivery') await task.merge();
      await task.reaches('merged');
      const { branch } = await project.deliver();

      expect(source.git('diff', '--name-only', 'main', branch).split('\n'), name).toEqual(
        [name, ...(extraFiles[name] ?? [])].toSorted(),
      );
      expect(
        source
          .git('log', '--format=%s', branch)
          .split('\n')
          .filter((subject) => subject === name),
        name,
      ).toHaveLength(1);
      expect(source.git('branch', '--list', 'rumo/*'), name).toBe(branch);
      await expect.poll(() => leftovers(rumo.dataDir, project.id), wait).toEqual([]);
    }
    expect((await at.model.task.payloads('turn.ended')).map(({ outcome }) => outcome)).toEqual([
      'interrupted',
      'completed',
    ]);
  },
);
