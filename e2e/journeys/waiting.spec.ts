import { heldStep } from '@rumo/testing';
import { expect as expectSoon, test } from '../support/fixtures.ts';
import { main, say, transcript, visit } from '../support/screens.ts';

/** An engine runs this many turns, and as many tasks. */
const places = Array.from({ length: 16 }, (_, index) => index);

// Sixteen runs that begin together can keep a small machine busy for a long while.
const expect = expectSoon.configure({ timeout: 90_000 });
test.slow();

test('a turn that waits for a free place says so, until it has one', async ({
  page,
  project,
  model,
}) => {
  const [held, late] = [places.map(() => heldStep('Done.')), heldStep('At last.')];
  model.script([...held, late].map(({ step }) => step));
  await visit(page, await project.open('consultiva'));
  for (const place of places) await (await project.open('consultiva')).send(`Slow ${place}`);
  await Promise.all(held.map(({ reached }) => reached));

  await say(page, 'Is there room?');
  await expect(transcript(page)).toContainText('Waiting to start');
  held[0].release();
  await expect(transcript(page)).toContainText('Working…');
  for (const { release } of [late, ...held]) release();
  await expect(transcript(page)).toContainText('At last.');
});

test('a task that waits for a free place says so, until it has one', async ({
  page,
  project,
  rumo,
  model,
}) => {
  const [held, late] = [places.map(() => heldStep('Done.')), heldStep('At last.')];
  model.scriptEach({
    ...Object.fromEntries(places.map((place) => [`Slow ${place}`, [held[place].step]])),
    Late: [late.step],
  });
  const busy = await rumo.project();
  await rumo.admin.must('PATCH', busy.route, { maxParallelTasks: places.length });
  await busy.activate();
  const slow = [];
  for (const place of places) slow.push(await busy.task(`Slow ${place}`));
  await Promise.all(held.map(({ reached }) => reached));

  const session = await project.activate();
  const task = await project.task('Late');
  await page.goto(`/s/${session.hashtag.slice(1)}/tasks/1`);
  // Its badge says so, and so does its transcript.
  await expect(main(page).getByText('Waiting to start')).toHaveCount(2);
  for (const each of slow) await each.stop();
  await expect(transcript(page)).toContainText('Working…');
  await expect(main(page).getByText('Waiting to start')).toHaveCount(0);
  await task.stop();
});
