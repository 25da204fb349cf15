import { bin, heldStep, scratchFolder, spawnRumo, writeFile } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, signIn, testFresh as test } from '../support/fixtures.ts';
import { button } from '../support/screens.ts';

test("an admin sees each engine's load and sandbox, drains one by keyboard, and raises a limit", async ({
  page,
  start,
  model,
}) => {
  const env = { RUMO_ENGINE_TOKEN: 'a-made-up-engine-token' };
  const rumo = await start({ env });
  await rumo.connect({ baseUrl: model.url });
  const project = await rumo.project();
  await project.activate();
  const held = heldStep(writeFile('built', ''));
  model.script([held.step, 'Done.']);
  await project.task('Work');
  await held.reached;

  await signIn(page, await rumo.person({ admin: true }));
  await page.goto(`${rumo.url}/settings?tab=engines`);
  const own = page.getByRole('listitem').filter({ hasText: 'server’s folder' });
  await expect(own).toContainText(/Taking work.*Tasks 1\/16.*Its sandbox works/);
  await button(own, /^Drain/).press('Enter');
  await expect(own).toContainText('Draining');
  await expect(page.getByText('No engine is taking work')).toBeVisible();
  held.release();
  await expect(own).toContainText(/Drained.*Nothing is running/);
  await page.keyboard.press('Enter');
  await expect(own).toContainText('Taking work');

  const flags = ['--api-url', rumo.url, '--data-dir', scratchFolder('engine'), '--name', '<b>far'];
  // With no bubblewrap on its PATH, it has no sandbox.
  const far = spawnRumo([bin, 'engine', ...flags], { ...env, PATH: '' }, process.execPath);
  const row = page.getByRole('listitem').filter({ hasText: '<b>far' });
  try {
    await expect(row).toContainText(/Has a folder of its own.*Its sandbox does not work/);
    expect(await violations(page)).toEqual([]);
  } finally {
    await far.stop();
  }
  await expect(row).toHaveCount(0);

  const memory = page.getByLabel('Memory (MiB)');
  await memory.fill('8');
  await memory.press('Enter');
  await expect(memory).toHaveAccessibleDescription(/whole number from 100 to 10,000,000/);
  await memory.fill(' 16,384');
  await memory.press('Enter');
  await expect(page.getByText('Saved')).toBeVisible();
  expect((await rumo.admin.must('GET', '/installation/command-limits')).memoryMib).toBe(16_384);
});
