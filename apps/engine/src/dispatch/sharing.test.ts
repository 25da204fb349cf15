import { heldStep, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { model, project, connect, executing } = await startWithEngine();
await connect();

test('a question and a merge do not wait for an engine that is full of tasks, and a task does', async () => {
  const [busy, quiet] = [await executing({ maxParallelTasks: 16 }), await executing()];
  const held = Array.from({ length: 16 }, () => heldStep('Done.'));
  model.scriptEach({
    ...Object.fromEntries(held.map(({ step }, index) => [`Slow ${index}`, [step]])),
    Ready: [writeFile('ready.txt', 'Ready\n'), 'Done.'],
    Late: [writeFile('late.txt', 'Late\n'), 'Done.'],
    conversation: ['At once.'],
  });
  const ready = await quiet.task('Ready');
  await ready.reaches('in_review');
  const slow = [];
  for (const index of held.keys()) slow.push(await busy.task(`Slow ${index}`));
  await Promise.all(held.map(({ reached }) => reached));
  const late = await quiet.task('Late');

  expect((await (await project.open('consultiva')).ask('Are you there?')).reply).toBe('At once.');
  await ready.merge();
  await ready.reaches('merged');
  expect(await late.read()).toMatchObject({ status: 'working', waitsForEngine: true });

  await slow[0].stop();
  await late.reaches('in_review');
});
