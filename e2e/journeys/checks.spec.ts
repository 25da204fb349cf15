import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { runCommand } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, fillDialog, main, transcript } from '../support/screens.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });

test('a maintainer tries the commands, allows hosts, and merges past a failure that the base has too', async ({
  page,
  project,
  rumo,
  model,
}) => {
  const registry = createServer((_, response) => response.end('a package'));
  await once(registry.listen(0, '127.0.0.1').unref(), 'listening');
  const host = `127.0.0.1:${registry.address().port}`;
  const other = host.replace('127.0.0.1', 'localhost');
  const check = `curl -so reply -w 'status %{http_code}' --noproxy '' ${other}; seq 3000; echo not ok - wick; seq 3000; false`;
  const [form, hosts] = [region(page, 'Tasks'), region(page, 'Allowed hosts')];

  await test.step('the commands are tried before they are saved', async () => {
    await page.goto(`/projects/${project.id}/settings`);
    await form.getByLabel('Setup command').fill(`curl -s ${host} > installed`);
    await form.getByLabel('Files that the setup depends on').fill('*.{json,lock}, deps\n');
    await form.getByLabel('Check command').fill(check);
    await button(form, 'Try both on the base branch').press('Enter');
    await button(form, /^Check failed/).click();
    await expect(form).toContainText('3001: not ok - wick');
    const download = page.waitForEvent('download');
    await form.getByRole('link', { name: 'Download the whole log' }).click();
    const log = await text(await (await download).createReadStream());
    expect(log.split('\n')).toHaveLength(6002);
    expect(log, 'what a refused host answers').toMatch(/^status 403/);
    await button(form, 'Save').click();
    await expect(form).toContainText('Saved');
  });

  await test.step("the setup's host is offered, and another is typed", async () => {
    await expect(hosts).toContainText(`setup reached ${host}`);
    expect(await violations(page)).toEqual([]);
    await button(hosts, 'Allow it').click();
    await expect(button(hosts, `Remove ${host}`)).toBeVisible();
    await button(hosts, 'Allow host').click();
    await fillDialog(page, { Host: '*' }, 'Allow host');
    await expect(page.getByRole('dialog')).toContainText('must be a host');
    await fillDialog(page, { Host: 'https://Packages.example/simple' }, 'Allow host');
    await expect(button(hosts, 'Remove packages.example')).toBeVisible();
  });

  const session = await project.activate();
  model.scriptEach({
    Dimmer: [runCommand('touch dimmer'), 'Done.', 'Not mine.', 'Not mine.'],
  });
  const task = await project.task('Dimmer');
  await task.reaches('blocked');

  await test.step('the task names the refused host and whose failure it is', async () => {
    await page.goto(`/s/${session.hashtag.slice(1)}/tasks/1`);
    await expect(main(page)).toContainText('fails in the same way without this change');
    expect(await violations(page)).toEqual([]);
    await button(page, `Allow ${other}`).click();
    await expect(main(page)).not.toContainText('was refused a connection');
    await page.getByRole('link', { name: 'Changes' }).click();
    await expect(main(page)).toContainText('changed nothing more, and said: Not mine.');
    await button(page, 'Check again').click();
    await expect.poll(() => task.payloads('task.blocked'), { timeout: 30_000 }).toHaveLength(2);
  });

  await button(page, 'Merge anyway').click();
  await fillDialog(page, {}, 'Merge anyway');
  await expect(page.getByRole('dialog')).toBeHidden();
  await task.reaches('merged');
  await page.getByRole('link', { name: 'Activity' }).click();
  await expect(transcript(page)).toContainText('asked for the merge, past the failing check');
  expect(await rumo.admin.must('GET', project.route)).toMatchObject({
    setupInputs: ['*.{json,lock}', 'deps'],
    allowedHosts: [host, 'packages.example', other],
  });
});

test.describe('in Portuguese', () => {
  test.use({ locale: 'pt-BR' });

  test('settings read numbers by the language, send only what was changed, and follow other changes', async ({
    page,
    project,
    rumo,
  }) => {
    await page.goto(`/projects/${project.id}/settings`);
    const form = region(page, 'Tarefas');
    await form.getByLabel('Tokens por tarefa').fill('2,5');
    await button(form, 'Salvar').click();
    await expect(form.getByLabel('Tokens por tarefa')).toHaveAttribute('aria-invalid', 'true');
    expect(await violations(page)).toEqual([]);

    await form.getByLabel('Tokens por tarefa').fill('1.000,00');
    await page.keyboard.press('Tab');
    await rumo.admin.must('PATCH', project.route, { maxTaskSteps: 1500, maxTaskTokens: 7 });
    await expect(form.getByLabel('Passos por tarefa')).toHaveValue('1.500');
    await form.getByLabel('Dólares por tarefa').fill('2,500');
    const request = page.waitForRequest((each) => each.method() === 'PATCH');
    await page.keyboard.press('Enter');
    expect((await request).postDataJSON()).toEqual({ maxTaskTokens: 1000, maxTaskCost: 2.5 });

    await expect(form).toContainText('Salvo');
    await page.keyboard.type('1');
    await expect(form).not.toContainText('Salvo');
  });
});

test('review names a path that conflicted, and what became of it', async ({
  page,
  project,
  model,
}) => {
  model.scriptEach({
    Reword: [runCommand('echo more >> README.md'), 'Done.'],
    'Delete README': [runCommand('rm README.md'), 'Done.', 'Resolved.'],
  });
  const session = await project.activate();
  const [reword, remove] = [await project.task('Reword'), await project.task('Delete README')];
  await remove.reaches('in_review');
  await reword.merge();
  await remove.merge();
  await remove.reaches('in_review');

  await page.goto(`/s/${session.hashtag.slice(1)}/tasks/2/changes`);
  await expect(main(page)).toContainText('README.md is as the other work has it');
});
