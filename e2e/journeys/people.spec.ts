import { bearer, httpClient, password } from '@rumo/testing';
import { expect, signIn, test } from '../support/fixtures.ts';
import { button, composer, fillDialog, label, transcript, visit } from '../support/screens.ts';

async function signInByForm(page, email, attempt) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(attempt);
  await button(page, 'Sign in').click();
}

test('an admin makes an account and a member, whose screen follows their role', async ({
  page,
  browser,
  rumo,
  project,
}) => {
  const session = await project.open('consultiva');
  await signIn(page, await rumo.person({ admin: true }));
  await page.goto('/settings');
  await page.getByRole('tab', { name: 'People' }).click();
  await button(page, 'Add account').click();
  await fillDialog(
    page,
    { Name: 'Newcomer', Email: 'newcomer@example.com', Password: 'short' },
    'Create account',
  );
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription(
    /must be at least 8 characters/,
  );
  await fillDialog(page, { Password: password }, 'Create account');
  await expect(page.getByText('newcomer@example.com')).toBeVisible();

  await page.goto(`${project.route}/settings`);
  await button(page, 'Add member').click();
  await page.getByLabel('Person').selectOption('Newcomer (newcomer@example.com)');
  await fillDialog(page, {}, 'Add member');

  const theirs = await browser.newPage();
  await theirs.goto(`${rumo.url}/${session.hashtag}`);
  await signInByForm(theirs, 'newcomer@example.com', 'wrong');
  await expect(theirs.getByRole('alert')).toContainText('do not match');
  await signInByForm(theirs, 'newcomer@example.com', password);
  await expect(composer(theirs)).toBeVisible();

  await page.getByLabel('Role of Newcomer').selectOption('Viewer');
  await expect(theirs.getByText('You are a viewer')).toBeVisible();
  await button(page, 'Remove Newcomer').click();
  await fillDialog(page, {}, 'Remove member');
  await expect(label(theirs)).toHaveText('No such session');
  await theirs.close();
});

test('an open account dialog does not enable an account again, and revokes the tokens that are chosen', async ({
  page,
  rumo,
  project,
  me,
}) => {
  const route = `/users/${me.id}`;
  await rumo.admin.must('PATCH', route, { name: 'Leaver' });
  await rumo.admin.must('POST', `${route}/tokens`, { name: 'Laptop' });
  const admin = await rumo.person({ admin: true });
  await signIn(page, admin);
  await page.goto('/settings?tab=people');
  await button(page, 'Edit Leaver').click();
  await page.getByRole('checkbox', { name: /^Laptop/ }).check();

  await rumo.admin.must('PATCH', route, { disabled: true });
  await expect(page.getByRole('checkbox', { name: /^Disabled/ })).toBeChecked();
  await fillDialog(
    page,
    { Email: 'leaver@example.com', 'New password': 'a newer password' },
    'Save',
  );
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await rumo.admin.must('GET', `${route}/tokens`)).items).toMatchObject([{ name: 'test' }]);

  await page.goto(`${project.route}/settings`);
  await expect(page.getByRole('listitem').filter({ hasText: 'leaver@example.com' })).toContainText(
    'Disabled',
  );

  await test.step('so does a reset of their own password, though one token is gone already', async () => {
    const own = `/users/${admin.id}`;
    await rumo.admin.must('PATCH', own, { name: 'Myself' });
    const gone = await rumo.admin.must('POST', `${own}/tokens`, { name: 'Gone' });
    await rumo.admin.must('POST', `${own}/tokens`, { name: 'Stolen' });
    await page.goto('/settings?tab=people');
    await button(page, 'Edit Myself').click();
    for (const name of [/^Gone/, /^Stolen/]) await page.getByRole('checkbox', { name }).check();
    await rumo.admin.must('DELETE', `${own}/tokens/${gone.id}`);
    await fillDialog(page, { 'New password': 'a newer password' }, 'Save');
    await expect(button(page, 'Sign in')).toBeVisible();
    expect((await rumo.admin.must('GET', `${own}/tokens`)).items).toMatchObject([{ name: 'test' }]);
  });
});

test('a person makes a token and revokes it, changes their password, and signs out', async ({
  page,
  rumo,
  me,
}) => {
  await page.goto('/settings?tab=account');
  await button(page, 'New token').click();
  await fillDialog(page, { Name: 'Nightly' }, 'Create token');
  const script = httpClient(rumo.url, bearer(await page.getByText(/^rumo_/).textContent()));
  expect((await script.must('GET', '/me')).id).toBe(me.id);
  await page.keyboard.press('Escape');
  await button(page.getByRole('listitem').filter({ hasText: 'Nightly' }), 'Revoke').click();
  await fillDialog(page, {}, 'Revoke token');
  await expect(page.getByText('Nightly')).toHaveCount(0);
  expect((await script.get('/me')).status).toBe(401);

  await page.getByLabel('Current password').fill(password);
  await page.getByLabel('New password').fill('a newer password');
  await button(page, 'Change password').click();
  await expect(page.getByText('Your password is changed')).toBeVisible();
  await page.goto('/settings');
  await button(page, 'Sign out').click();
  await page.waitForURL('/sign-in');
  await page.waitForLoadState();
  await signInByForm(page, me.email, 'a newer password');
  await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
});

test('being signed out in the middle of a draft loses nothing', async ({
  page,
  rumo,
  project,
  me,
}) => {
  await visit(page, await project.open('consultiva'));
  await composer(page).fill('Nearly done');
  await rumo.admin.must('PATCH', `/users/${me.id}`, { password });
  await signInByForm(page, me.email, password);
  await expect(composer(page)).toHaveValue('Nearly done');

  await test.step('nor does losing the cookie, which the open socket does not notice', async () => {
    // Only as the message goes, or another request could notice first.
    async function loseCookie(route) {
      await page.context().clearCookies();
      await route.continue();
    }
    await page.route('**/messages', loseCookie, { times: 1 });
    const answer = page.waitForResponse('**/messages');
    await composer(page).press('Enter');
    expect((await answer).status()).toBe(401);
    await signInByForm(page, me.email, password);
    await expect(transcript(page)).toContainText('Nearly done');
  });
});

test('a new repository is provisioned, shows where to clone it, and warns before its only copy goes', async ({
  page,
}) => {
  await page.goto('/');
  await button(page, 'Add project').click();
  await page.getByRole('radio', { name: 'New repository' }).check();
  await fillDialog(page, { Name: 'Greenfield' }, 'Add project');
  await page.getByRole('link', { name: 'Project settings' }).click();
  await expect(page.getByText(/^git clone /)).toBeVisible();

  await button(page, 'Delete project').click();
  await fillDialog(page, {}, 'Delete the only copy');
  await expect(label(page)).toHaveText('Dashboard');
  await expect(page.getByText('Greenfield')).toHaveCount(0);
});
