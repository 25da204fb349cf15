import { createDatabase, scratchFolder } from '@rumo/testing';
import pg from 'pg';
import { violations } from '../support/accessibility.ts';
import { expect, signIn, testFresh as test } from '../support/fixtures.ts';
import { backLink } from '../support/screens.ts';

test.skip(!process.env.RUMO_TEST_POSTGRES_URL, 'PostgreSQL is not installed');

test("the admin of an upgraded installation is told of the server's keys, until they choose", async ({
  page,
  start,
}) => {
  const url = await createDatabase();
  const rumo = await start({ dataDir: scratchFolder('data'), env: { RUMO_DATABASE_URL: url } });
  // This is the row that the migration leaves in an installation that was in use.
  const database = new pg.Client(url);
  await database.connect();
  await database.query('INSERT INTO installation (own_tokens_only) VALUES (NULL)');
  await database.end();
  const notice = page.getByText('You can now turn that off.');
  const setting = () => rumo.admin.must('GET', '/installation');

  await signIn(page, await rumo.person({ admin: true }));
  await page.goto(rumo.url);
  await expect(notice).toBeVisible();
  await page.getByRole('link', { name: 'Choose' }).click();
  await expect(page.getByRole('radio', { checked: false })).toHaveCount(2);
  expect(await violations(page)).toEqual([]);

  await page.getByRole('radio', { name: 'The server’s keys too' }).click();
  await expect.poll(setting).toEqual({ ownTokensOnly: false, isUndecided: false });
  await page.getByRole('radio', { name: 'Only its own token' }).click();
  await expect.poll(setting).toEqual({ ownTokensOnly: true, isUndecided: false });
  await backLink(page).click();
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
  await expect(notice).toHaveCount(0);
});
