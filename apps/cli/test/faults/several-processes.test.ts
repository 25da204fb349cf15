import { writeFileSync } from 'node:fs';
import {
  download,
  heldStep,
  httpClient,
  leftovers,
  makeRepository,
  openSocket,
  scratchFolder,
  spawnRumo,
  startModelServer,
  upload,
  writeFile,
} from '@rumo/testing';
import { describe, expect, test, vi } from 'vitest';
import { databases, installation, startFor, timeout } from './plan.ts';

const until = (assertion) => vi.waitFor(assertion, { timeout: 60_000, interval: 100 });

async function refusalsOf({ admin }) {
  const counts = (await admin.must('GET', '/metrics')).matchAll(/_count{.*status="409"} (\d+)/g);
  return [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
}

/** Two APIs on one PostgreSQL and one data folder. They start together, so they race to migrate. */
async function twoServers(context) {
  const { dataDir, env } = await installation('postgresql');
  const [one, other] = await Promise.all(
    [1, 2].map(() => startFor(context, { dataDir, env, flags: ['--no-engine'] })),
  );
  const model = await startModelServer();
  context.onTestFinished(() => model.close());
  await one.connect({ baseUrl: model.url });

  function startEngine({ url }, more = {}) {
    const engine = spawnRumo(['engine', '--api-url', url, '--data-dir', dataDir], more);
    context.onTestFinished(() => engine.stop('SIGKILL'));
    return engine;
  }
  return { one, other, model, startEngine };
}

describe.runIf(databases.includes('postgresql')).concurrent('with two APIs', { timeout }, () => {
  test('what is written or attached through one reaches the sockets and the engine of the other', async (context) => {
    const { one, other, model, startEngine } = await twoServers(context);
    const project = await one.project();
    const session = await project.open('consultiva');
    const member = await one.person({ project, role: 'developer' });
    const elsewhere = httpClient(other.url, member.headers);
    const socket = await openSocket(elsewhere);
    await socket.subscribe(session.id);

    const note = { type: 'note.added', payload: { text: '语'.repeat(20_000) } };
    const seqs = Array.from({ length: 100 }, (_, index) => index + 1);
    await Promise.all(
      seqs.map((seq) =>
        (seq % 2 ? member : elsewhere).must('POST', `${session.route}/events`, note),
      ),
    );
    await until(() => expect(socket.seqs()).toEqual(seqs));
    expect(socket.ofType('event').map(({ event }) => event)).toEqual(await session.events());

    const { body: attachment } = await upload(elsewhere, project, 'log.txt', 'The wick is wet');
    expect(String((await download(member, project, attachment)).bytes)).toBe('The wick is wet');

    startEngine(one);
    model.script(['A reply that is written a little at a time.'], { chunkSize: 4, latency: 30 });
    await session.ask('Hello', { attachmentIds: [attachment.id] });
    expect(JSON.stringify(model.requests)).toContain('The wick is wet');
    await socket.next('attention');
    expect(socket.ofType('fragment')[0]).toMatchObject({ offset: 0, channel: 'reply' });

    await one.admin.must('DELETE', `${project.route}/members/${member.id}`);
    expect((await elsewhere.get(session.route)).status).toBe(404);
    expect(await socket.next('error')).toMatchObject({ code: 'not_found' });
  });

  test.for(['SIGKILL', 'SIGSTOP'])(
    'the runs of an engine that gets %s are taken over once, and it writes no more',
    async (signal, context) => {
      const { one, other, model, startEngine } = await twoServers(context);
      const gates = scratchFolder('gates');
      const sandbox = { RUMO_SANDBOX_PATHS: gates };
      const checkCommand = `until test -e ${gates}/open; do sleep 0.1; done; test -e built`;
      const [thinking, writing] = [heldStep('Too late'), heldStep(writeFile('stale', 'stale'))];
      model.scriptEach({
        conversation: [thinking.step, 'In time'],
        checked: [writeFile('built', ''), 'Done.'],
        written: [writing.step, writeFile('built', ''), 'Done.'],
      });

      const first = startEngine(one, sandbox);
      const source = makeRepository();
      const project = await one.project({ source: source.path });
      await project.set({ checkCommand });
      await project.activate();
      const session = await project.open('consultiva');
      const [begun, queued] = [await session.send('One'), await session.send('Two')];
      const [checked, written] = [await project.task('checked'), await project.task('written')];
      const checksBegun = async () => (await checked.payloads('command.started')).length;
      await Promise.all([thinking.reached, writing.reached]);
      await until(async () => expect(await checksBegun()).toBe(1));

      first.signal(signal);
      startEngine(other, sandbox);
      expect((await session.turn(queued)).reply).toBe('In time');
      await until(async () => expect(await checksBegun()).toBe(2));

      // It wakes to its model's answers, while its successor is in the middle of the check.
      thinking.release();
      writing.release();
      first.signal('SIGCONT');
      // It is left to go on until its server has refused it, as it will for each of its three runs.
      if (signal === 'SIGSTOP')
        await until(async () => expect(await refusalsOf(one)).toBeGreaterThanOrEqual(3));
      await first.stop();
      writeFileSync(`${gates}/open`, '');

      expect(await session.turn(begun)).toMatchObject({ outcome: 'interrupted', reply: undefined });
      expect((await session.types()).filter((type) => type === 'turn.ended')).toHaveLength(2);
      await checked.reaches('in_review');
      expect(await checked.payloads('command.ended')).toMatchObject([{ exitCode: 0 }]);
      await written.reaches('in_review');
      expect((await written.diff()).files).toMatchObject([{ path: 'built' }]);
      for (const task of [checked, written]) await task.merge();
      await until(() => expect(leftovers(one.dataDir, project.id)).toEqual([]));
    },
  );
});
