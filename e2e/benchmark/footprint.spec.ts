import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { startModelServer } from '@rumo/testing';
import { interleaved, report, timed } from './measure.ts';
import { developerOf, note, test } from './subjects.ts';

/** Each has been used, stopped, and not yet started again. */
async function usedSubjects(launch) {
  const subjects = [];
  for (const kind of ['floor', 'postgresql', 'embedded']) {
    const subject = await launch(kind);
    const developer = await developerOf(subject);
    await developer.must('POST', `${(await developer.open()).route}/events`, note);
    await subject.stop();
    subjects.push(subject);
  }
  return subjects;
}

test('a warm start on the embedded database takes at most 6 times the floor', async ({
  launch,
}) => {
  const subjects = await usedSubjects(launch);
  const [floor, postgresql, embedded] = await interleaved(11, subjects, async (subject) => {
    const taken = await timed(subject.start);
    await subject.stop();
    return taken;
  });
  report('Warm start, ms', { floor, postgresql, embedded, ratio: embedded / floor });
  expect(embedded / floor).toBeLessThanOrEqual(6);
});

test('idle after a turn, it takes at most 200 MB on PostgreSQL and 450 MB embedded', async ({
  launch,
}) => {
  const subjects = await usedSubjects(launch);
  const model = await startModelServer();
  model.always('An answer');
  for (const subject of subjects) {
    await subject.start();
    if (subject.kind === 'floor') continue;
    // The first turn loads the model libraries, and they stay.
    await subject.connect({ baseUrl: model.url });
    const session = await (await subject.project()).open('consultiva');
    expect((await session.ask('Hello')).outcome).toBe('completed');
  }
  await model.close();
  await setTimeout(30_000);
  const [floor, postgresql, embedded] = subjects.map((subject) => subject.megabytes());
  report('Idle memory, MB', { floor, postgresql, embedded });
  expect(postgresql).toBeLessThanOrEqual(200);
  expect(embedded).toBeLessThanOrEqual(450);
});
