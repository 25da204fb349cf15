import { makeRepository, serveRepository } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import { button, composer } from '../support/screens.ts';

test('a page that loads while the database is away comes up by itself', async ({
  page,
  project,
}) => {
  const { hashtag } = await project.open('consultiva');
  const json = { status: 503, code: 'database_unavailable', detail: 'The database is away.' };
  await page.route('**/api/**', (route) =>
    route.fulfill({ status: 503, contentType: 'application/problem+json', json }),
  );
  await page.goto(`/s/${hashtag.slice(1)}`);
  await expect(page.getByText(json.detail)).toBeVisible();
  await page.unrouteAll();
  await expect(composer(page)).toBeVisible();
});

test("a project's access token is replaced in its settings", async ({ page, rumo, me }) => {
  const remote = await serveRepository(makeRepository(), { credentials: 'me:made-up' });
  const project = await rumo.project({ source: remote.url.replace('//', '//me:made-up@') });
  await rumo.admin.must('PUT', `${project.route}/members/${me.id}`, { role: 'maintainer' });
  await page.goto(`${project.route}/settings`);

  const token = page.getByLabel('New access token');
  await token.fill('wrong');
  await token.press('Enter');
  await expect(page.getByText('must be one that the repository accepts')).toBeVisible();
  await token.fill('me:made-up');
  await token.press('Enter');
  await expect(token).toBeEmpty();
  remote.close();
});

test("a connection's key can be removed", async ({ page, rumo, me }) => {
  const fields = { name: 'Keyed', type: 'openai', apiKey: 'sk-made-up' };
  const { id } = await rumo.admin.must('POST', '/connections', fields);
  await rumo.admin.must('PATCH', `/users/${me.id}`, { admin: true });
  await page.goto('/settings');
  await button(page.getByRole('listitem').filter({ hasText: 'Keyed' }), /^Edit/).click();
  await page.getByLabel('Remove the stored key').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const { items } = await rumo.admin.must('GET', '/connections');
  expect(items.find((each) => each.id === id).hasApiKey).toBe(false);
  await rumo.admin.must('DELETE', `/connections/${id}`);
});
