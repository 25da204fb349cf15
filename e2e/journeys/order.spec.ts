import { heldStep, writeFile } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import {
  backLink,
  button,
  label,
  main,
  say,
  sidebar,
  transcript,
  visit,
} from '../support/screens.ts';

const entry = (page, name) => sidebar(page).getByRole('link', { name });

test('the sidebar and the tab’s title say what is working and unread, and a pin holds', async ({
  page,
  project,
  model,
}) => {
  const answer = heldStep('Done.');
  model.script([answer.step]);
  const quiet = await project.open('consultiva', 'Quiet');
  await visit(page, await project.open('consultiva', 'Busy'));
  await say(page, 'Think');
  await backLink(page).click();
  await expect(entry(page, 'Busy')).toContainText('Working');
  await expect(page).toHaveTitle('Dashboard – Rumo');

  answer.release();
  await expect(page).toHaveTitle('(1) Dashboard – Rumo');
  await expect(entry(page, 'Busy')).toContainText('Unread');
  await entry(page, 'Busy').click();
  await expect(transcript(page)).toContainText('Done.');
  await backLink(page).click();
  await expect(page).toHaveTitle('Dashboard – Rumo');
  await expect(entry(page, 'Busy')).not.toContainText(/Unread|Working/);

  await entry(page, 'Quiet').hover();
  await button(page, `Pin Quiet · ${quiet.hashtag}`).click();
  await expect(sidebar(page)).toHaveText(/^PinnedQuiet.*RecentBusy/);
  await visit(page, quiet);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Unpin session' }).click();
  await expect(sidebar(page)).toHaveText(/^RecentBusy/);
});

test('closing can be undone, and deleting asks first', async ({ page, project }) => {
  const session = await project.open('consultiva', 'Brief');
  await visit(page, session);
  await button(page, 'Close session').click();
  await expect(entry(page, 'Brief')).toHaveCount(0);
  await backLink(page).click();
  await button(page, 'Undo').click();
  await entry(page, 'Brief').click();

  await button(page, 'Close session').click();
  await button(page, 'Delete session').click();
  await button(page.getByRole('dialog'), 'Delete session').click();
  await expect(label(page)).toHaveText(project.name);
  expect((await project.sessions()).map(({ id }) => id)).not.toContain(session.id);
});

test('the dashboard’s filters are in its address, and going back restores them and the scroll', async ({
  page,
  project,
}) => {
  for (let number = 1; number <= 30; number += 1)
    await project.open('consultiva', `Chat ${number}`);
  await page.goto('/');
  await page.getByLabel('Kind').selectOption('Consultative');
  await page.getByLabel('Status').selectOption('Open');
  await expect(page).toHaveURL('/?kind=consultiva&status=active');
  // The address changes a moment before the list does.
  await expect(page.getByLabel('Status')).toHaveValue('active');
  await button(page, 'Show more sessions').click();
  const oldest = main(page).getByRole('link', { name: 'Chat 1 ·' });

  for (const goBack of [() => backLink(page).click(), () => page.goBack()]) {
    await oldest.click();
    await expect(transcript(page)).toBeVisible();
    await goBack();
    await expect(page.getByLabel('Kind')).toHaveValue('consultiva');
    await expect(oldest).toBeInViewport();
  }
  await expect(main(page).getByRole('link', { name: /#/ })).toHaveCount(30);
});

test('three tabs raise one notification for a turn and one for a task, and only once asked to', async ({
  page,
  context,
  project,
  model,
}) => {
  const shown = [];
  await context.exposeFunction('noteNotification', (words) => shown.push(words));
  // The headless browser has nowhere to show one.
  await context.addInitScript(() => {
    window.Notification = class extends EventTarget {
      static requestPermission = async () => 'granted';
      constructor(title, { body }) {
        super();
        window.noteNotification(`${title}: ${body}`);
      }
    };
  });
  model.scriptEach({ conversation: ['One.', 'Two.'], Trim: [writeFile('wick.txt', '6'), 'Done.'] });
  const session = await project.open('consultiva', 'Wick');
  await visit(page, session);
  await page.getByRole('link', { name: 'Settings' }).click();
  for (let count = 0; count < 2; count += 1) await (await context.newPage()).goto('/');
  await session.ask('Before asking');
  await expect(page).toHaveTitle(/^\(1\)/);

  await page.getByLabel(/^Notify me/).check();
  await session.ask('After');
  await expect.poll(() => shown.length).toBeGreaterThan(0);
  const building = await project.activate();
  await (await project.task('Trim')).reaches('in_review');
  await expect
    .poll(() => shown)
    .toEqual([
      `Wick · ${session.hashtag}: The agent has finished its turn.`,
      `${building.hashtag}: A task needs you.`,
    ]);
});

test('the project’s page charts tokens and cost by day, kind and connection', async ({
  page,
  rumo,
  project,
  model,
}) => {
  const priced = await rumo.admin.must('POST', '/connections', {
    name: 'Priced',
    type: 'openai-compatible',
    model: 'scripted',
    baseUrl: model.url,
    inputPrice: 1000,
    outputPrice: 2000,
  });
  await project.set({ criativoConnectionId: priced.id });
  model.always({ content: 'Heard.', usage: { prompt_tokens: 1000, completion_tokens: 100 } });
  const chat = await project.open('consultiva');
  await chat.ask('One');
  await chat.ask('Two');
  await (await project.open('criativa')).ideate('Three');

  await page.goto(`/projects/${project.id}`);
  await page.getByRole('tab', { name: 'Usage' }).click();
  const chart = page.getByRole('figure');
  await expect(chart.getByRole('listitem')).toHaveText(['Consultative 2,200', 'Creative 1,100']);
  await page.getByLabel('Measure').selectOption('Cost');
  await page.getByLabel('Split').selectOption('By connection');
  await button(page, 'Show as a table').click();
  await expect(chart.getByRole('row')).toHaveText(['DayPriced', /\$1\.20$/]);
  await rumo.admin.must('DELETE', `/connections/${priced.id}`);
});
