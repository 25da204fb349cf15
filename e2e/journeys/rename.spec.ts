import { callTool } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import {
  button,
  composer,
  label,
  main,
  nameField,
  pressEnterWhileComposing,
  rename,
  renameButton,
  visit,
} from '../support/screens.ts';

function recordRenames(page) {
  const names = [];
  page.on(
    'request',
    (request) =>
      request.method() === 'PATCH' &&
      request.url().includes('/projects/') &&
      names.push(request.postDataJSON().name),
  );
  return names;
}

test('Enter saves once, Escape saves nothing, leaving saves, and focus comes back', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva', 'Old');
  const sent = recordRenames(page);
  await visit(page, session);

  await renameButton(page).press('Enter');
  await page.keyboard.type('By Enter');
  await page.keyboard.press('Enter');
  await expect(renameButton(page)).toBeFocused();

  await page.keyboard.press('Space');
  await page.keyboard.type('Cancelled');
  await page.keyboard.press('Escape');
  await expect(renameButton(page)).toBeFocused();
  await expect(label(page)).toHaveText(`By Enter · ${session.hashtag}`);

  await renameButton(page).click();
  await page.keyboard.type('By leaving');
  await composer(page).click();
  await expect(composer(page)).toBeFocused();

  await expect.poll(async () => (await session.read()).name).toBe('By leaving');
  expect(sent).toEqual(['By Enter', 'By leaving']);
  await expect(page).toHaveTitle(`By leaving · ${session.hashtag} – Rumo`);
});

test('Enter that belongs to an input method neither saves a name nor sends a message', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva');
  await visit(page, session);
  await composer(page).fill('你好');
  await pressEnterWhileComposing(composer(page));
  await renameButton(page).click();
  await nameField(page).fill('名字');
  await pressEnterWhileComposing(nameField(page));
  await expect(nameField(page)).toBeFocused();

  await page.reload();
  await expect(composer(page)).toHaveValue('你好');
  expect((await session.read()).lastSeq).toBe(0);
});

test('a name shows at once, and is rolled back with the reason when the server refuses it', async ({
  page,
  rumo,
  project,
  me,
}) => {
  const session = await project.open('consultiva', 'Old');
  await visit(page, session);
  const held = new Promise((resolve) => void page.route(`**${session.route}`, resolve));

  await rename(page, 'Hopeful');
  await expect(label(page)).toHaveText(`Hopeful · ${session.hashtag}`);
  await rumo.admin.must('PUT', `${project.route}/members/${me.id}`, { role: 'viewer' });
  await (await held).continue();

  await expect(label(page)).toHaveText(`Old · ${session.hashtag}`);
  await expect(page.getByRole('alert')).toContainText(
    'The name was not changed. This needs the developer role',
  );
});

test('a name that could not be sent, or is too long, is still there to correct', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva');
  await visit(page, session);
  await page.route(`**${session.route}`, (route) => route.abort(), { times: 1 });
  await rename(page, 'Typed with care');
  await expect(page.getByRole('alert')).toContainText('Rumo did not answer');
  await renameButton(page).click();
  await expect(nameField(page)).toHaveValue('Typed with care');

  await nameField(page).fill('x'.repeat(81));
  await nameField(page).press('Enter');
  await expect(nameField(page)).toHaveAccessibleDescription('A name has at most 80 characters.');
  await expect(nameField(page)).toHaveValue('x'.repeat(81));
});

test('a blank name leaves the hashtag, which copies the link', async ({ page, rumo, project }) => {
  const session = await project.open('consultiva', 'Old');
  await visit(page, session);
  await rename(page, ' \u200B ');
  await expect(label(page)).toHaveText(session.hashtag);

  await button(page, `Copy link to ${session.hashtag}`).click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${rumo.url}/s/${session.hashtag.slice(1)}`,
  );
});

for (const width of [360, 1440]) {
  test(`at ${width} px the longest name is cut, never the hashtag`, async ({ page, project }) => {
    const session = await project.open('consultiva');
    const longest = `${'字'.repeat(79)}👨‍👩‍👧‍👦`;
    await page.setViewportSize({ width, height: 800 });
    await visit(page, session);
    await rename(page, longest);
    await expect.poll(async () => (await session.read()).name).toBe(longest);

    for (const address of [page.url(), '/', project.route]) {
      await page.goto(address);
      await expect(main(page).getByText(longest).first()).toBeVisible();
      await expect(main(page).getByText(session.hashtag, { exact: true })).toBeInViewport({
        ratio: 1,
      });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test('nor is it cut under Needs you, or beside what the palette has found', async ({
  page,
  project,
  model,
}) => {
  const session = await project.open('criativa', 'A long name '.repeat(6));
  const tasks = [{ key: 'trim', title: 'Trim the wick', description: '' }];
  model.script([
    callTool('propose_plan', { title: 'Wick', brief: 'Less soot', tasks }),
    'Planned.',
  ]);
  await session.ideate('The paraffin smokes');
  await page.setViewportSize({ width: 360, height: 800 });
  const expectWholeIn = (within) =>
    expect(within.getByText(session.hashtag, { exact: true })).toBeInViewport({ ratio: 1 });

  await page.goto('/');
  await expectWholeIn(page.getByRole('region', { name: 'Needs you', exact: true }));
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('paraffin');
  await expectWholeIn(page.getByRole('option', { name: 'smokes' }));
});

test('a rename in the last of ten tabs shows in all ten', async ({ context, project }) => {
  const session = await project.open('consultiva');
  const tabs = [];
  for (let count = 0; count < 10; count += 1) {
    tabs.push(await context.newPage());
    await visit(tabs.at(-1), session);
  }
  await rename(tabs.at(-1), 'Everywhere');
  for (const tab of tabs) await expect(label(tab)).toHaveText(`Everywhere · ${session.hashtag}`);
});
