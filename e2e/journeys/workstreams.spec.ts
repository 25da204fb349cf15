import { rmSync, writeFileSync } from 'node:fs';
import { writeFile } from '@rumo/testing';
import { expect, signIn, test } from '../support/fixtures.ts';
import { furnishForge, openWorkstream } from '../support/furnish.ts';
import { button, fillDialog, label, main, visit } from '../support/screens.ts';

const link = (within, name) => within.getByRole('link', { name });
const region = (within, name) => within.getByRole('region', { name, exact: true });
const openBoard = (page) => link(page, /^Tasks/).click();
const writing = (name) => [writeFile(name, `${name}\n`), 'Done.'];

test('two workstreams ship separately, one of them after a task was taken back', async ({
  page,
  project,
  repository,
  model,
}) => {
  model.scriptEach({
    Dimmer: writing('dim.txt'),
    Siren: writing('siren.txt'),
    Horn: writing('horn.txt'),
  });
  repository.git('branch', 'stable');
  const filesOn = (branch) => repository.git('diff', '--name-only', `main...${branch}`);
  const dialog = page.getByRole('dialog');

  await test.step('each task gets a new workstream, unless another is chosen', async () => {
    await visit(page, await project.activate());
    await openBoard(page);
    await button(main(page), 'Add task').click();
    await fillDialog(page, { Title: 'Dimmer' }, 'Add task');
    await button(main(page), 'Add task').click();
    await dialog.getByLabel('Base branch').selectOption('stable');
    await expect(dialog.getByText('Starts after')).toHaveCount(0);
    await fillDialog(page, { Title: 'Siren' }, 'Add task');
    await button(main(page), 'Add task').click();
    await dialog.getByLabel('Workstream').selectOption('Siren');
    await expect(dialog.getByRole('checkbox')).toHaveCount(1);
    await fillDialog(page, { Title: 'Horn' }, 'Add task');
    await expect(region(page, 'Siren')).toContainText('2 waiting');
    await expect(region(page, 'Dimmer')).toContainText('1 waiting');
  });

  await test.step('a merged task is taken back', async () => {
    await link(page, '2 Siren').click();
    await expect(link(main(page), /^Siren$/)).toBeVisible();
    await expect(button(page, 'Merge')).toBeVisible();
    await expect(button(page, 'Merge and deliver')).toHaveCount(0);
    await button(page, 'Merge').click();
    await link(region(page, 'Done'), '2 Siren').click();
    await button(page, 'Take back').click();
    await fillDialog(page, {}, 'Take back');
    await expect(page.getByText('This task was merged, then taken back.')).toBeVisible();
    await expect(button(page, 'Retry')).toBeVisible();
  });

  await test.step('one click ships the other, on the branch and with the message that were typed', async () => {
    await openBoard(page);
    await link(page, /^Dimmer$/).click();
    await button(page, 'Edit').click();
    await fillDialog(page, { Title: 'Night mode', Branch: 'night/mode' }, 'Save');
    await expect(label(page)).toHaveText('Night mode');
    await link(page, '1 Dimmer').click();
    await expect(page.getByLabel('Commit message')).toHaveValue('Dimmer');
    await page.getByLabel('Commit message').fill('Dim the light\n\nIt saves fuel.');
    await button(page, 'Merge and deliver').click();
    await expect(region(page, 'Delivery')).toContainText('Delivered night/mode');
    expect(filesOn('night/mode')).toBe('dim.txt');
    expect(repository.git('log', '-1', '--format=%B', 'night/mode')).toContain(
      'Dim the light\n\nIt saves fuel.',
    );
    await button(page, 'Edit').click();
    await expect(dialog.getByRole('textbox')).toHaveCount(1);
    await button(dialog, 'Cancel').click();
  });

  await test.step('the rest of the first ships without either', async () => {
    await openBoard(page);
    await link(page, '3 Horn').click();
    await button(page, 'Merge and deliver').click();
    await expect(region(page, 'Delivery')).toContainText('run this on stable');
    const branch = await region(page, 'Delivery').locator('p > code').textContent();
    expect(filesOn(branch)).toBe('horn.txt');
    await link(page, 'Whole diff').click();
    await expect(main(page).getByRole('listitem')).toHaveText([/horn\.txt/]);
    await expect(button(page, /^Comment on/)).toHaveCount(0);
  });
});

test('an abandoned workstream folds away with its work, and can be reopened', async ({
  page,
  rumo,
  project,
  model,
}) => {
  model.scriptEach({ Polish: writing('wax.txt') });
  await project.activate();
  const workstream = await openWorkstream(rumo, project, 'Shine');
  await (await workstream.task('Polish')).reaches('in_review');

  await page.goto(workstream.route);
  await button(page, 'Abandon').click();
  await fillDialog(page, {}, 'Abandon');
  await expect(region(page, 'Cancelled or taken back')).toContainText('Polish');
  await expect(region(page, 'Done')).toHaveCount(0);
  await expect(region(page, 'Tasks')).toContainText('Nothing merged');
  await openBoard(page);
  await expect(button(page, 'Shipped and abandoned (1)')).toBeVisible();
  await expect(link(page, 'Shine')).toHaveCount(0);

  await button(page, 'Shipped and abandoned (1)').click();
  await link(page, 'Shine').click();
  await button(page, 'Reopen').click();
  await expect(button(page, 'Abandon')).toBeVisible();
  await link(page, '1 Polish').click();
  await link(page, 'Changes').click();
  await expect(main(page).getByRole('listitem').filter({ hasText: 'wax.txt' })).toBeVisible();
});

test('a delivery that fails after the merge is still told of, and can be tried again', async ({
  page,
  rumo,
  project,
  repository,
  model,
}) => {
  model.scriptEach({ Polish: writing('wax.txt') });
  await project.activate();
  const workstream = await openWorkstream(rumo, project, 'Shine');
  const hook = `${repository.path}/.git/hooks/pre-receive`;
  writeFileSync(hook, '#!/bin/sh\necho Frozen for the release\nexit 1\n', { mode: 0o755 });
  await workstream.task('Polish');

  await page.goto(workstream.route);
  await link(region(page, 'Needs you'), '1 Polish').click();
  await button(page, 'Merge and deliver').click();
  await expect(label(page)).toHaveText('Shine');
  await expect(main(page).getByRole('alert')).toContainText(
    /The task is merged, but.*Frozen for the release/s,
  );

  rmSync(hook);
  await button(page, 'Deliver').click();
  await expect(region(page, 'Delivery')).toContainText('Delivered rumo/shine');
  await expect(main(page).getByRole('alert')).toHaveCount(0);
});

test('a workstream that fails the check as it stands is delivered only once a maintainer allows it', async ({
  page,
  rumo,
  project,
  model,
}) => {
  model.scriptEach({ Polish: writing('wax.txt') });
  await project.activate();
  const workstream = await openWorkstream(rumo, project, 'Shine');
  await (await workstream.task('Polish')).merge();
  await project.set({ checkCommand: 'test ! -e wax.txt' });

  await page.goto(workstream.route);
  await expect(region(page, 'Delivery')).toContainText('has not been checked');
  await button(page, 'Deliver').click();
  await expect(main(page).getByRole('alert')).toContainText('See to task 2');
  await region(page, 'Needs you').getByRole('link').click();
  await expect(main(page)).toContainText('The workstream fails the check as it stands.');
  await button(page, 'Allow delivery anyway').click();
  await fillDialog(page, {}, 'Allow delivery anyway');
  await expect(page.getByText('Merged', { exact: true }).first()).toBeVisible();

  await link(page, /^Shine$/).click();
  await button(page, 'Deliver').click();
  await expect(region(page, 'Delivery')).toContainText(
    /The check failed on.*Delivered rumo\/shine/,
  );
  await expect(region(page, 'Done').getByRole('link')).toHaveText(['1 Polish']);
});

test('a pull request is updated, has feedback dismissed, cannot be read, and is closed', async ({
  page,
  rumo,
  model,
  gitea,
  me,
}) => {
  test.skip(!gitea, 'Gitea is not installed');
  const { project, repository, reviewed } = await furnishForge({ rumo, model, gitea });
  await rumo.admin.must('PUT', `${project.route}/members/${me.id}`, { role: 'maintainer' });
  const card = region(page, 'Pull request #1');

  await page.goto(reviewed.route);
  await button(card, 'Dismiss: ci/test').click();
  await expect(card).toContainText('Not yet addressed: 2 comments.');

  model.scriptEach({ Thrice: writing('src/three.js') });
  await (await reviewed.task('Thrice')).merge();
  await expect(page.getByRole('list', { name: 'Not yet in main' })).toContainText(
    /Flash twice.*Thrice/,
  );
  await button(page, 'Update pull request').click();
  await expect(button(page, 'Update pull request')).toHaveCount(0);
  await expect.poll(async () => (await repository.pullRequest(1)).body).toContain('Thrice');

  const { token, revoke } = await gitea.createToken(gitea.owner.name);
  await rumo.admin.must('PUT', `${project.route}/forge`, { ...repository.forge, token });
  await page.goto('/');
  const waiting = region(page, 'Needs you').getByRole('listitem').filter({ hasText: 'A signal' });
  await expect(waiting).toContainText('2 comments');
  await revoke();
  await rumo.admin.send('GET', `${reviewed.route}/pull-request`);
  await expect(waiting).toContainText('Token refused');
  await waiting.getByRole('link').click();
  await expect(card.getByRole('alert')).toContainText(/could not read the pull request.*token/s);
  await link(card, 'Project settings').click();
  await expect(region(page, 'Pull requests')).toContainText('The forge refuses the token');
  await expect(region(page, 'Pull requests')).not.toContainText('Connected');

  await rumo.admin.must('PUT', `${project.route}/forge`, repository.forge);
  await expect(region(page, 'Pull requests')).toContainText('Connected');
  await page.goBack();
  await repository.close(1);
  await button(card, 'Refresh').click();
  await expect(card).toContainText('closed without being merged');
  await expect(button(card, /^(Dismiss|Address)/)).toHaveCount(0);
});

test('finished work waits under Needs you for a maintainer, until it is delivered', async ({
  page,
  rumo,
  project,
  model,
}) => {
  model.scriptEach({ Polish: writing('wax.txt'), Buff: writing('cloth.txt') });
  await project.activate();
  const workstream = await openWorkstream(rumo, project, 'Shine');
  await (await workstream.task('Polish')).merge();
  const last = await workstream.task('Buff');
  await last.reaches('in_review');
  const needs = region(page, 'Needs you');

  await page.goto('/');
  await expect(needs.getByRole('link')).toHaveText(['Buff']);
  await last.merge();
  await expect(needs.getByRole('listitem')).toHaveText([/Shine.*Ready to deliver/]);
  const developer = await rumo.person({ project, role: 'developer' });
  expect((await developer.must('GET', '/needs-you')).items).toEqual([]);
  await workstream.post('deliver');
  await expect(needs).toHaveCount(0);
});

test('a developer is offered no way to deliver, and a viewer no way to change anything', async ({
  page,
  rumo,
  project,
  model,
}) => {
  model.scriptEach({ Polish: writing('wax.txt') });
  await project.activate();
  const workstream = await openWorkstream(rumo, project, 'Shine');
  await workstream.task('Polish');

  await signIn(page, await rumo.person({ project, role: 'developer' }));
  await page.goto(workstream.route);
  await link(region(page, 'Needs you'), '1 Polish').click();
  await expect(button(page, /^Merge/)).toHaveText(['Merge']);
  await button(page, 'Merge').click();
  await link(region(page, 'Shine').getByRole('heading'), 'Shine').click();
  await expect(region(page, 'Delivery')).toContainText('A maintainer can deliver.');
  await expect(button(page, 'Deliver')).toHaveCount(0);

  await signIn(page, await rumo.person({ project, role: 'viewer' }));
  await page.reload();
  await expect(main(page).getByRole('button')).toHaveText(['1 file']);
});
