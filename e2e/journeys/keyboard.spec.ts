import { runCommand } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import { button, composer, label, nameField, transcript, visit } from '../support/screens.ts';

async function command(page, typed, option) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(typed);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(
    option,
  );
  await page.keyboard.press('Enter');
}

test('the keyboard alone opens a session, talks, renames, goes back and finds it again', async ({
  page,
  project,
  rumo,
  me,
  model,
}) => {
  model.always('Heard.');
  await page.goto('/');
  await button(page, 'New session').waitFor();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(label(page)).toBeFocused();

  await page.keyboard.press('?');
  await expect(page.getByRole('row', { name: /Rename the session/ })).toContainText('F2');
  await page.keyboard.press('Escape');

  await command(page, 'new consul', 'New consultative session');
  await expect(page.getByRole('radio', { name: 'Consultative' })).toBeChecked();
  await page.keyboard.press('Enter');
  await expect(composer(page)).toBeFocused();
  await page.keyboard.type('Really?\n');
  await expect(transcript(page)).toContainText(/Really\?.*Heard/);

  await page.keyboard.press('F2');
  await page.keyboard.type('Wick\n');
  await expect(label(page)).toContainText('Wick');
  await command(page, 'rename', 'Rename session');
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type('Pavio novo\n');

  await command(page, 'dash', 'Back to dashboard');
  await expect(label(page)).toHaveText('Dashboard');
  await expect(label(page)).toBeFocused();
  await command(page, 'PAVIO', 'Pavio novo');
  await expect(composer(page)).toBeFocused();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('really');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(2);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(transcript(page).locator('[aria-current]')).toContainText('Really?');
  expect((await project.sessions()).map(({ kind }) => kind)).toEqual(['consultiva', 'criativa']);

  await command(page, 'dark', 'Theme: Dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await command(page, 'token', 'API tokens');
  await expect(button(page, 'Change password')).toBeVisible();
  await rumo.admin.must('PATCH', `/users/${me.id}`, { admin: true });
  await command(page, 'people', 'People');
  await expect(page.getByRole('tab', { name: 'People', selected: true })).toBeVisible();
  await command(page, 'password', 'Change password');
  await expect(button(page, 'Change password')).toBeVisible();
  await command(page, 'sign out', 'Sign out');
  await expect(label(page)).toHaveText('Sign in to Rumo');
});

test('no bare key approves a command, and denying it keeps the focus on the page', async ({
  page,
  project,
  model,
}) => {
  model.scriptEach({ Fetch: [runCommand('true', true)] });
  const session = await project.activate();
  const task = await project.task('Fetch');
  await task.reaches('awaiting_approval');
  await visit(page, session);
  await page.getByRole('link', { name: /^Tasks/ }).click();
  await page.getByRole('link', { name: '1 Fetch' }).click();
  await button(page, 'Approve').waitFor();
  const decisions = [];
  page.on('request', (request) => request.method() === 'POST' && decisions.push(request.url()));
  for (const key of ['Enter', 'Space', 'y', 'a', 'm', '1']) await page.keyboard.press(key);
  await label(page).focus();
  for (const key of ['Enter', 'Space', 'y', 'a', 'm', '1']) await page.keyboard.press(key);
  expect([await task.status(), decisions]).toEqual(['awaiting_approval', []]);

  await button(page, 'Deny').press('Enter');
  const reason = page.getByRole('dialog').getByRole('textbox');
  await reason.fill('Not now');
  await page.keyboard.press('Escape');
  await button(page, 'Deny').press('Enter');
  await expect(reason).toHaveValue('Not now');
  await button(page.getByRole('dialog'), 'Deny').press('Enter');
  await expect(button(page, 'Deny')).toHaveCount(0);
  await expect(page.locator('main :focus')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('touch alone reaches a session by the drawer, talks, and searches', async ({
    page,
    project,
    model,
  }) => {
    model.always('Heard.');
    await project.open('consultiva', 'Wick');
    await page.goto('/');
    await button(page, 'Show sessions').tap();
    await page.getByRole('dialog').getByRole('link', { name: /Wick/ }).tap();
    await expect(label(page)).toBeFocused();
    // What an on-screen keyboard leaves.
    await page.setViewportSize({ width: 360, height: 340 });
    await composer(page).fill('@');
    await page.getByRole('listbox').waitFor();
    await expect(composer(page)).toBeInViewport({ ratio: 1 });
    await composer(page).fill('Is it trimmed?');
    await button(page, 'Send').tap();
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(transcript(page)).toContainText('Heard.');
    await button(page, 'Search').tap();
    await page.keyboard.type('trimmed');
    await page.getByRole('option', { name: /Is it trimmed/ }).tap();
    await expect(transcript(page).locator('[aria-current]')).toBeInViewport();
  });
});
