import { callTool, referenceServer } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, signIn, test } from '../support/fixtures.ts';
import { button, say, transcript, visit } from '../support/screens.ts';

test('an admin adds a server and chooses its tools, a question uses one that reads, and the Criativo asks for another', async ({
  page,
  rumo,
  project,
  model,
}) => {
  await signIn(page, await rumo.person({ admin: true }));
  const { command, args } = referenceServer('everything');
  const dialog = page.getByRole('dialog');
  await page.goto('/settings?tab=tools');
  await button(page, 'Add a server').click();
  await dialog.getByLabel('Name').fill('Team');
  await dialog.getByLabel('Command or address').fill(`${command} ${args[0]}`);
  await dialog.getByLabel('Secret variables').fill('TOKEN=made-up-secret');
  await button(dialog, 'Add').click();
  await button(dialog, 'Test').click();
  await dialog.getByLabel('Project').selectOption(project.id);
  await dialog.getByRole('checkbox', { name: 'echo' }).check();
  await dialog.getByRole('checkbox', { name: 'get-sum' }).check();
  await dialog.getByRole('group', { name: 'get-sum' }).getByLabel('Only reads').check();
  expect(await violations(page)).toEqual([]);
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();

  model.script([
    callTool('team__get_sum', { a: 2, b: 3 }),
    ({ messages }) => messages.at(-1).content,
  ]);
  await visit(page, await project.open('consultiva'));
  await say(page, 'What is 2 and 3?');
  await expect(transcript(page)).toContainText('The sum of 2 and 3 is 5.');
  await button(page, '1 tool').click();
  await expect(dialog.getByRole('listitem')).toHaveText([/Team: get-sum/]);

  model.script([
    callTool('team__echo', { message: 'Ahoy' }),
    ({ messages }) => messages.at(-1).content,
  ]);
  const creative = await project.open('criativa');
  await rumo.admin.must('POST', `${creative.route}/ideation`, { text: 'Say ahoy' });
  await page.goto('/');
  await page.getByRole('link', { name: 'The Criativo asks to call a tool' }).click();
  const approval = page.getByRole('group', { name: 'Approval' });
  await expect(approval).toContainText('Team: echo { "message": "Ahoy" }');
  await button(approval, 'Approve').click();
  await expect(transcript(page)).toContainText('Echo: Ahoy');
  await expect(approval).toBeHidden();
});
