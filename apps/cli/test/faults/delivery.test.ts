import { rmSync, writeFileSync } from 'node:fs';
import { eventually, makeRepository, startModelServer, writeFile } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { databases, installation, startFor, timeout } from './plan.ts';

async function readyToDeliver(context, rumo) {
  const model = await startModelServer();
  context.onTestFinished(() => model.close());
  await rumo.connect({ baseUrl: model.url });
  const source = makeRepository();
  const project = await rumo.project({ source: source.path });
  await project.set({ checkCommand: 'true' });
  const session = await project.activate();
  const workstream = await project.workstream('Lights');
  model.scriptEach({
    Lamp: [writeFile('lamp', 'x'), 'Done.'],
    Wick: [writeFile('wick', 'x'), 'Done.'],
  });
  for (const task of [await workstream.task('Lamp'), await project.task('Wick')]) {
    await task.merge();
    await task.reaches('merged');
  }
  const routes = [`${workstream.route}/deliver`, `${project.route}/execution/deliver`];
  const branches = () =>
    source.git('branch', '--list', '--format=%(refname:short)', 'rumo/*').split('\n');
  const delivered = async ({ admin }) =>
    (await admin.must('GET', `${session.route}/events`)).items
      .filter(({ type }) => type === 'execution.delivered')
      .map(({ payload }) => payload);
  return { source, workstream, routes, branches, delivered };
}

describe.runIf(databases.includes('postgresql')).concurrent('a delivery', { timeout }, () => {
  test('that two servers race for is pushed and recorded once', async (context) => {
    const shared = await installation('postgresql');
    const one = await startFor(context, shared);
    const other = await startFor(context, { ...shared, flags: ['--no-engine'] });
    const { source, routes, branches, delivered } = await readyToDeliver(context, one);
    source.commit({ 'base.txt': 'moved' });

    for (const route of routes) {
      const [first, ...twins] = await Promise.all(
        [one, other, one, other].map(({ admin }) => admin.must('POST', route)),
      );
      expect(twins).toEqual([first, first, first]);
      expect(source.git('rev-parse', first.branch)).toBe(first.commit);
    }
    expect([branches().length, (await delivered(other)).length]).toEqual([2, 2]);
  });

  test('whose server is killed between the push and the event is finished by the next, on the same branch', async (context) => {
    const shared = await installation('postgresql');
    const killed = await startFor(context, shared);
    const { source, workstream, routes, branches, delivered } = await readyToDeliver(
      context,
      killed,
    );
    const hook = `${source.path}/.git/hooks/post-receive`;
    writeFileSync(hook, `#!/bin/sh\nwhile test -e ${hook}; do sleep 0.1; done\n`, { mode: 0o755 });
    context.onTestFinished(() => rmSync(hook, { force: true }));

    const cutOff = Promise.allSettled(routes.map((route) => killed.admin.post(route)));
    await eventually(() => branches().length === 2, 'both pushes');
    killed.signal('SIGKILL');
    await cutOff;
    rmSync(hook);
    const pushed = branches();
    const first = source.git('rev-parse', 'rumo/lights');

    const next = await startFor(context, shared);
    expect(await delivered(next)).toEqual([]);
    await next.admin.must('POST', routes[1]);
    // Had the first push been forgotten, the work would be copied onto this base and could never be pushed.
    source.commit({ 'base.txt': 'moved' });
    await next.admin.must('POST', routes[0]);

    expect(branches()).toEqual(pushed);
    expect(source.git('rev-list', 'rumo/lights')).toContain(first);
    expect(await delivered(next)).toHaveLength(2);
    expect((await next.admin.must('GET', workstream.route)).undeliveredTasks).toBe(0);
  });
});
