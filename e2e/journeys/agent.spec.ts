import { callTool, refuse, writeFile } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import { button, say, transcript, visit } from '../support/screens.ts';

test('while the provider is busy, the screen says when the next try is, and Stop works', async ({
  page,
  project,
  model,
}) => {
  model.always({ ...refuse(429, 'Too many requests today'), retryAfter: 60 });
  await visit(page, await project.open('consultiva'));
  await say(page, 'Hello');
  await expect(transcript(page)).toContainText(
    /tries again at \d+:\d+:\d+.*Too many requests today/,
  );

  await button(page, 'Stop').click();
  await expect(transcript(page)).toContainText('Stopped.');
  await expect(transcript(page)).not.toContainText('tries again');
});

test("a dev agent's question is reached from the dashboard and answered, and Rumo's nudge is shown", async ({
  page,
  project,
  model,
}) => {
  const questions = [{ question: 'Which colour?', choices: ['Teal', 'Amber'] }];
  model.script(
    [callTool('ask_questions', { questions }), 'Painted.', writeFile('colour', 'teal'), 'Done.'],
    { thinksAgain: true },
  );
  await project.activate();
  const task = await project.task('Paint the lamp');
  await task.reaches('blocked');

  await page.goto('/');
  await page.getByRole('link', { name: /Paint the lamp/ }).click();
  await page.getByText('Teal', { exact: true }).click();
  await button(page, 'Send answers').click();
  await expect.poll(task.status, { timeout: 30_000 }).toBe('in_review');

  expect(model.toldTo('Paint the lamp')[1]).toContain('Which colour?\nTeal');
  await page.getByRole('link', { name: 'Activity' }).click();
  await expect(transcript(page)).toContainText('Rumo told the agent that no file has changed');
  await expect(transcript(page)).not.toContainText('You typed this here earlier');
  await page.setViewportSize({ width: 280, height: 720 });
  await expect(transcript(page).getByText('Rumo told the agent')).toBeInViewport({ ratio: 1 });
});
