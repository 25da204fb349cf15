import { longSleep, makeRepository, testAgent } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, testFresh as test } from '../support/fixtures.ts';
import {
  addProject,
  backLink,
  button,
  createFirstAccount,
  fillDialog,
  openSession,
  say,
  transcript,
} from '../support/screens.ts';

test('an admin adds a coding agent and tests it, and a project and a session choose it', async ({
  page,
  start,
  model,
}) => {
  const rumo = await start();
  await rumo.connect({ baseUrl: model.url });
  model.always('From the API.');
  const agent = testAgent();
  const { command, args } = agent.connection;
  await createFirstAccount(page, rumo);
  await page.getByRole('link', { name: 'Settings' }).click();
  await button(page, 'Add connection').click();
  const dialog = page.getByRole('dialog');

  await page.getByLabel('Provider').selectOption('Qwen Code');
  await expect(page.getByLabel('Command')).toHaveValue('qwen --acp');
  await expect(dialog).toContainText('The network stays open');
  expect(await violations(page)).toEqual([]);

  await page.getByLabel('Provider').selectOption('Another Agent Client Protocol agent');
  agent.script([{ complain: 'out of tea' }, { exit: 3 }]);
  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 640 });
  await fillDialog(
    page,
    { Name: 'My agent', Command: ` ${command}  "${args[0]}" '${args[1]}'` },
    'Test',
  );
  await expect(dialog.getByRole('alert')).toContainText(/ended unexpectedly.*out of tea/s);
  await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize(viewport);
  agent.script([{ say: 'OK' }]);
  await button(dialog, 'Test').click();
  await expect(dialog).toContainText('It works: test 1.0 answered.');

  const sleep = longSleep();
  agent.script([{ start: sleep.command }, { hang: true }]);
  await button(dialog, 'Test').click();
  await expect.poll(sleep.count).toBe(1);
  await button(dialog, 'Save').click();
  await expect.poll(sleep.count).toBe(0);
  agent.script([{ shell: 'echo x > README.md' }, { say: 'From the agent.' }]);
  await backLink(page).click();

  await addProject(page, makeRepository().path);
  await page.getByRole('link', { name: 'Project settings' }).click();
  await page.getByLabel('Consultant').selectOption('My agent');
  await expect(page.getByLabel('Consultant').locator('option:checked')).toHaveText('My agent');
  await backLink(page).click();
  await openSession(page, 'Consultative');
  await say(page, 'Change the README');
  await expect(transcript(page)).toContainText('From the agent.');
  await button(page, /echo x > README.md/).click();
  await expect(transcript(page)).toContainText('Read-only file system');
  expect(await violations(page)).toEqual([]);

  await Promise.all([
    page.waitForResponse('**/connection'),
    page.getByLabel('Connection').selectOption('Scripted'),
  ]);
  await say(page, 'And you?');
  await expect(transcript(page)).toContainText('From the API.');
});
