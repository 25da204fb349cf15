import { callTool, makeRepository, writeFile } from '@rumo/testing';
import { tooWide, violations, violationsInEitherTheme } from '../support/accessibility.ts';
import { expect, signIn, test as base } from '../support/fixtures.ts';
import { button, composer, fillDialog, transcript } from '../support/screens.ts';

const wicks = Array.from({ length: 80 }, (_, index) => `export const wick${index + 1} = 6;\n`);
const circle = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="18" fill="${colour}"/></svg>\n`;
const files = { 'src/wicks.js': wicks.join(''), 'logo.svg': circle('gold') };
const test = base.extend({ repository: ({}, use) => use(makeRepository({ files })) });

const replace = (oldText, newText) =>
  callTool('edit_file', { path: 'src/wicks.js', oldText, newText });
const diff = (page) => page.getByRole('region', { name: 'Diff', exact: true });
const file = (page, path) => diff(page).getByRole('listitem').filter({ hasText: path });
const line = (page, name) => button(file(page, 'src/wicks.js'), `Comment on ${name}`);
const checkbox = (page, name) => page.getByRole('checkbox', { name });
const editor = (page) => page.getByRole('dialog').getByRole('textbox', { name: 'src/wicks.js' });

async function openReview({ page, project, model }, steps) {
  model.scriptEach({ Trim: steps });
  const session = await project.activate();
  const task = await project.task('Trim');
  await task.reaches('in_review');
  await page.goto(`/s/${session.hashtag.slice(1)}/tasks/1/changes`);
  return task;
}

async function expectUsableOnPhone(page) {
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => tooWide(page)).toEqual([]);
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize(wide);
}

async function requestChanges(page, comments) {
  await button(page, `Request changes (${comments})`).click();
  await fillDialog(page, {}, 'Send to the agent');
  await page.getByRole('link', { name: 'Review changes' }).click();
}

test('a change is read, commented on and read again from where the last review ended', async ({
  page,
  project,
  model,
}) => {
  const task = await openReview({ page, project, model }, [
    replace('wick40 = 6', 'wick40 = 8'),
    writeFile('logo.svg', circle('red')),
    'Done.',
    replace('export const wick1 = 6;', '// In millimetres.\nexport const wick1 = 7;'),
    'Changed.',
    'Noted.',
  ]);

  await test.step('the tree has the counts, changed words are marked, and pictures are shown', async () => {
    await expect(page.getByRole('treegrid').getByRole('row')).toHaveText([
      'logo.svg+1 −1',
      'src',
      'wicks.js+1 −1',
    ]);
    await expect(file(page, 'src/wicks.js').locator('mark')).toHaveText(['6', '8']);
    await expect(diff(page).getByRole('figure')).toHaveText(['Before 40 × 40', 'After 40 × 40']);
  });

  await test.step('a range is chosen by dragging, by Shift and a click, and by keys', async () => {
    await file(page, 'logo.svg').getByRole('button').first().focus();
    for (const key of ['j', 'ArrowDown']) await page.keyboard.press(key);
    await expect(line(page, 'line 37')).toBeFocused();

    await line(page, 'line 37').dragTo(line(page, 'line 38'));
    await expect(page.getByLabel('Comment on src/wicks.js:37-38')).toBeFocused();
    await page.keyboard.type('Dragged');

    await button(page, 'Show the previous 20 lines').click();
    await line(page, 'line 18').click();
    await line(page, 'line 20').click({ modifiers: ['Shift'] });
    await expect(page.getByLabel('Comment on src/wicks.js:18-20')).toBeFocused();
    await page.keyboard.type('Clicked');

    await line(page, 'line 41').focus();
    for (const key of ['ArrowDown', 'Shift+ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByLabel('Comment on src/wicks.js:42-43')).toBeFocused();
    await page.keyboard.type('just keyed');
    await page.keyboard.press('Escape');
    await expect(line(page, 'line 43')).toBeFocused();
    await expectUsableOnPhone(page);
  });

  await test.step('the layout, the comments and the viewed marks outlast a reload', async () => {
    await checkbox(page, 'Side by side').check();
    expect(await violationsInEitherTheme(page)).toEqual([]);
    await line(page, 'line 43').focus();
    for (const key of ['k', 'v']) await page.keyboard.press(key);
    await page.reload();
    await expect(checkbox(page, 'Viewed logo.svg')).toBeChecked();
    await expect(diff(page).getByRole('figure')).toHaveCount(0);
    await expect(page.getByLabel('Comment on src/wicks.js:18-20')).toHaveValue('Clicked');
    const [before, after] = await Promise.all(
      ['removed', 'added'].map((kind) => line(page, `${kind} line 40`).boundingBox()),
    );
    expect(after.y).toBe(before.y);
    await checkbox(page, 'Viewed src/wicks.js').check();
    await expect(checkbox(page, 'Since my last review')).toHaveCount(0);
    await requestChanges(page, 3);
  });

  await test.step('after the next turn, only what is new needs reading', async () => {
    await expect(checkbox(page, 'Viewed src/wicks.js')).not.toBeChecked();
    await expect(checkbox(page, 'Viewed logo.svg')).toBeChecked();
    await checkbox(page, 'Since my last review').check();
    await expect(diff(page).getByRole('listitem')).toHaveCount(1);
    await expect(diff(page)).not.toContainText('wick40');
    await expect(line(page, 'removed line 1')).toHaveCount(0);
    await line(page, 'added line 2').click();
    await page.getByLabel('Comment on src/wicks.js:2').fill('Why seven?');
    await requestChanges(page, 1);
  });

  expect(await task.payloads('task.changes_requested')).toMatchObject([
    {
      comments: [
        { startLine: 37, line: 38, text: 'Dragged' },
        { startLine: 18, line: 20, text: 'Clicked' },
        { startLine: 42, line: 43, text: 'just keyed' },
      ],
    },
    { comments: [{ lines: expect.stringContaining('> 2 | export const wick1 = 7;') }] },
  ]);
});

test('a file is edited by hand without losing a word, and the task goes back and forth', async ({
  page,
  rumo,
  project,
  model,
}) => {
  test.slow();
  await project.set({ checkCommand: 'true' });
  const task = await openReview({ page, project, model }, [
    replace('wick40 = 6', 'wick40 = 8'),
    'Done.',
    replace('wick40 = 8;', 'wick40 = 8; // Theirs.'),
    'Mended.',
  ]);
  const route = `${project.route}/tasks/${task.id}`;
  async function editElsewhere(change) {
    const { commit } = await task.reaches('in_review');
    const path = 'src/wicks.js';
    const { text } = await rumo.admin.must(
      'GET',
      `${project.route}/file?path=${path}&commit=${commit}`,
    );
    await rumo.admin.must('PUT', `${route}/files`, { path, commit, content: change(text) });
    await task.reaches('in_review');
  }
  const dialog = page.getByRole('dialog');

  await test.step('typed text outlasts a reload, and Tab leaves the editor', async () => {
    await expect(button(page, /^Checkpoints/)).toHaveCount(0);
    await line(page, 'line 38').focus();
    await page.keyboard.press('e');
    await expect(editor(page)).toBeFocused();
    await page.keyboard.type('// Even? Mine.\n');
    await page.keyboard.press('Tab');
    await expect(button(page, 'Discard my edit')).toBeFocused();
    await expectUsableOnPhone(page);
    await page.reload();
    await button(page, 'Go on editing').click();
    await expect(editor(page)).toContainText('// Even? Mine.');
  });

  await test.step("a save that loses a race says so, and the next keeps both people's changes", async () => {
    async function overtake(request) {
      await editElsewhere((text) => `${text}// Theirs.\n`);
      await request.continue();
    }
    await page.route('**/files', overtake, { times: 1 });
    await button(page, 'Save and check').click();
    await expect(dialog).toContainText('Saving keeps both changes');
    await expect(button(page, 'Save and check')).toBeEnabled();
    await editor(page).press('ControlOrMeta+s');
    await expect(dialog).toHaveCount(0);
    await expect(diff(page)).toContainText(/wick37.*Mine\..*wick38.*Theirs\./);
    await expect(button(page, 'Go on editing')).toHaveCount(0);
    await expect(file(page, 'src/wicks.js').locator(':focus')).toBeInViewport();
  });

  await test.step('text that overlaps newer work, or is too long, stays and is explained', async () => {
    await button(page, 'Edit src/wicks.js').click();
    await expect(editor(page)).toBeFocused();
    await page.keyboard.type('// Again.\n');
    await editElsewhere((text) => text.replace('Mine', 'Ours'));
    await expect(button(page, 'Replace with my text')).toBeEnabled();
    await page.evaluate(() => navigator.clipboard.writeText('long\n'.repeat(50_000)));
    await editor(page).press('ControlOrMeta+v');
    await expect(dialog).toContainText('characters too long to save');
    await expect(button(page, 'Replace with my text')).toBeDisabled();
    await button(page, 'Discard my edit').click();
  });

  await test.step('going back keeps the diff on screen while it is checked, and can be undone', async () => {
    await project.set({ checkCommand: 'sleep 1' });
    await button(page, 'Checkpoints (4)').click();
    const shown = await file(page, 'src/wicks.js').elementHandle();
    await button(page, 'Go back to: End of the agent’s turn 1').click();
    await expect(diff(page)).not.toContainText('Theirs.');
    await expect(button(page, 'Undo going back')).toBeVisible();
    expect(await shown.evaluate((element) => element.isConnected)).toBe(true);
    await expectUsableOnPhone(page);
    await button(page, 'Undo going back').click();
    await expect(diff(page)).toContainText(/Ours\..*Theirs\./);
    await expect(page.getByText(/^Went back to/)).toContainText([
      'Edit of src/wicks.js',
      'End of the agent’s turn 1',
    ]);
  });

  await test.step('a check that hands have broken is not blamed on the agent, who can be asked to mend it', async () => {
    await task.reaches('in_review');
    await project.set({ checkCommand: "grep -qE 'wick40 = 6|Theirs' src/wicks.js" });
    await button(page, 'Go back to: End of the agent’s turn 1').click();
    await expect(page.getByText('The check fails after a change made by hand.')).toBeVisible();
    await expect(button(page, /^Merge/)).toHaveCount(0);
    await line(page, 'added line 40').click();
    await page.keyboard.type('Say whose it is');
    await requestChanges(page, 1);
    expect(await task.payloads('task.changes_requested')).toMatchObject([
      { comments: [{ line: 40, text: 'Say whose it is' }] },
    ]);
  });

  await test.step('a viewer is offered none of it', async () => {
    await task.reaches('in_review');
    await signIn(page, await rumo.person({ project, role: 'viewer' }));
    await page.reload();
    await button(page, 'Checkpoints (8)').click();
    await expect(diff(page)).toContainText('Theirs.');
    await expect(button(page, /^(Edit src|Go back|Undo going|Comment on)/)).toHaveCount(0);
  });
});

test('lines of a diff, selected as text or commented on, are asked about in a new session at that commit', async ({
  page,
  project,
  model,
}) => {
  const task = await openReview({ page, project, model }, [
    replace('wick40 = 6', 'wick40 = 5'),
    'Done.',
  ]);
  await line(page, 'line 39').click();
  await expect(button(page, 'Ask about line 39')).toBeVisible();
  await file(page, 'src/wicks.js')
    .getByText('wick40')
    .last()
    .hover({ position: { x: 2, y: 5 } });
  await page.mouse.down();
  await file(page, 'src/wicks.js').getByText('wick42').hover();
  await page.mouse.up();
  await button(page, 'Ask about lines 40–42').click();
  await page.getByRole('dialog').getByText('Consultative', { exact: true }).click();
  await fillDialog(page, {}, 'Open session');

  model.script(['To save oil.']);
  await expect(composer(page)).toBeFocused();
  await page.keyboard.type('Why?');
  await expect(composer(page)).toHaveValue('@src/wicks.js:40-42 Why?');
  await page.keyboard.press('Enter');
  await expect(transcript(page)).toContainText(
    new RegExp(`To save oil.*${(await task.diff()).commit.slice(0, 7)}`),
  );
  expect(model.requests[0].messages.at(-1).content).toContain('40\texport const wick40 = 5;');

  await page.goBack();
  await line(page, 'line 39').click();
  await page.keyboard.type('And this?');
  await expect(button(page, 'Request changes (1)')).toBeVisible();
  await button(page, 'Ask about line 39').click();
  await page.getByRole('dialog').getByText('Consultative', { exact: true }).click();
  await fillDialog(page, {}, 'Open session');
  await expect(composer(page)).toHaveValue('@src/wicks.js:39 And this?');
  await page.goBack();
  await expect(button(page, 'Request changes')).toBeVisible();
});
