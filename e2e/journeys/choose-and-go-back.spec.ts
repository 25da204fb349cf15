import { expect, signIn, test } from '../support/fixtures.ts';
import {
  backLink,
  button,
  composer,
  fillDialog,
  label,
  main,
  renameButton,
  transcript,
  visit,
} from '../support/screens.ts';

for (const width of [360, 1440]) {
  test(`at ${width} px the chooser shows both kinds side by side, explained, with neither chosen`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto('/');
    await button(page, 'New session').click();

    await expect(page.getByRole('radio')).toHaveCount(2);
    await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
    await expect(button(page, 'Open session')).toBeDisabled();
    await expect(page.getByText('The kind is permanent')).toBeInViewport();
    const [left, right] = [
      page.getByText('cannot change anything'),
      page.getByText('Only this kind can produce work'),
    ];
    await expect(left).toBeInViewport({ ratio: 1 });
    await expect(right).toBeInViewport({ ratio: 1 });
    expect((await left.boundingBox()).y).toBe((await right.boundingBox()).y);
  });
}

test('a session is opened by keyboard alone, and opening it causes nothing', async ({
  page,
  project,
  model,
}) => {
  model.script([]);
  await page.goto(project.route);
  await button(page, 'New session').press('Enter');
  await expect(page.getByRole('radio', { name: 'Consultative' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Tab');
  await page.keyboard.type('By keyboard');
  await page.keyboard.press('Enter');

  await expect(button(page, 'Start ideation')).toBeEnabled();
  await expect(composer(page)).toBeFocused();
  const [session] = await project.sessions();
  await expect(label(page)).toHaveText(`By keyboard · ${session.hashtag}`);
  expect(session).toMatchObject({ kind: 'criativa', lastSeq: 0 });
  expect(model.requests).toEqual([]);
});

test('every form of deep link opens the session, and the back link works with no history', async ({
  page,
  project,
}) => {
  const { hashtag } = await project.open('consultiva');
  for (const address of [
    `/s/${hashtag.slice(1).toUpperCase()}`,
    `/s/${hashtag}`,
    `/${hashtag.toUpperCase()}`,
  ]) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(label(page)).toHaveText(hashtag);
  }
  await expect(page.getByRole('main').getByText('Consultative', { exact: true })).toBeVisible();
  await expect(button(page, 'Send')).toBeVisible();
  await expect(button(page, 'Start ideation')).toHaveCount(0);
  await expect(main(page).getByRole('link', { name: project.name })).toHaveAttribute(
    'href',
    project.route,
  );

  await expect(backLink(page)).toHaveAttribute('href', '/');
  await backLink(page).click();
  await expect(label(page)).toHaveText('Dashboard');
});

test('a session that does not exist still leads back', async ({ page }) => {
  await page.goto('/s/00000000');
  await expect(label(page)).toHaveText('No such session');
  await expect(backLink(page)).toBeVisible();
});

test('the tabs filter by kind, page on, and survive a reload', async ({ page, project }) => {
  await Promise.all(Array.from({ length: 27 }, () => project.open('consultiva')));
  const rows = page.getByRole('tabpanel').getByRole('listitem');
  await page.goto(project.route);
  await expect(rows).toHaveCount(25);
  await button(page, 'Show more sessions').click();
  await expect(rows).toHaveCount(28);

  await page.getByRole('tab', { name: 'Criativo Creative' }).click();
  await page.reload();
  await expect(rows).toHaveText([/Opened with the project.*Creative/]);
  await page.getByRole('tab', { name: 'Chat Consultative' }).click();
  await expect(rows.filter({ hasText: 'Consultative' })).toHaveCount(25);
});

test('a session is closed, reopened with its draft intact, then deleted', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva', 'Short-lived');
  await visit(page, session);
  await composer(page).fill('Half a thought');
  await button(page, 'Close session').click();
  await expect(composer(page)).toHaveCount(0);
  await button(page, 'Reopen session').click();
  await expect(composer(page)).toHaveValue('Half a thought');
  await expect(transcript(page)).toContainText('reopened the session');

  await button(page, 'Close session').click();
  await button(page, 'Delete session').click();
  await fillDialog(page, {}, 'Delete session');
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveCount(1);
  expect(await button(page, 'Undo').count()).toBe(0);
});

test('a viewer can read a session, and is offered nothing else', async ({
  page,
  rumo,
  project,
}) => {
  const session = await project.open('criativa', 'Read only');
  await signIn(page, await rumo.person({ project, role: 'viewer' }));
  await visit(page, session);
  await expect(page.getByText('You are a viewer')).toBeVisible();
  await expect(label(page)).toHaveText(`Read only · ${session.hashtag}`);
  await expect(renameButton(page).or(composer(page)).or(button(page, 'Close session'))).toHaveCount(
    0,
  );
});
