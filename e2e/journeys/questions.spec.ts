import { callTool, fingerprint, writeFile } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, signIn, test } from '../support/fixtures.ts';
import {
  askAbout,
  button,
  composer,
  refPicker,
  say,
  transcript,
  visit,
} from '../support/screens.ts';

const lantern = (hours) => `// Keeps the light on.\nexport const fuelHours = ${hours};\n`;
const attached = (within) => within.getByRole('list', { name: 'Attachments' });
const reply = (page, words) => transcript(page).getByRole('article').filter({ hasText: words });

/** Puts a picture of the page, or a text, on the real clipboard, and pastes it into the composer. */
async function paste(page, type, bytes) {
  await page.evaluate(
    (item) =>
      navigator.clipboard.write([
        new ClipboardItem({
          [item.type]: new Blob([new Uint8Array(item.bytes)], { type: item.type }),
        }),
      ]),
    { type, bytes: [...bytes] },
  );
  await composer(page).press('ControlOrMeta+v');
}

function makeDirty(repository) {
  repository.commit({ '.gitignore': '.env\n', 'src/lantern.js': lantern(48) }, 'Outlast a storm');
  repository.git('switch', '--create', 'winter');
  repository.git('rm', 'README.md');
  repository.commit({ 'src/heater.js': 'export const thaws = true;\n' }, 'Thaw the lens');
  repository.git('switch', 'main');
  repository.write({ 'README.md': '# Lantern\nStaged words\n' });
  repository.git('add', 'README.md');
  repository.write({
    'src/lantern.js': lantern(72),
    'notes.txt': 'Untracked words\n',
    '.env': 'Ignored words\n',
  });
}

test('questions about history, a branch and uncommitted work lead to a build, and the checkout is as it was', async ({
  page,
  rumo,
  project,
  repository,
  model,
}) => {
  makeDirty(repository);
  const before = fingerprint(repository.path);
  const sent = (index = -1) => JSON.stringify(model.requests.at(index).messages);
  const dialog = page.getByRole('dialog');
  const session = await project.open('consultiva');
  await signIn(page, await rumo.person({ admin: true }));
  await visit(page, session);

  await test.step('why a line changed', async () => {
    model.script([callTool('git_blame', { path: 'src/lantern.js' }), 'For storms.']);
    await expect(refPicker(page)).toHaveText('main');
    await say(page, 'Why is it 48 hours?');
    await expect(reply(page, 'For storms.')).toBeVisible();
    expect(sent()).toContain('Outlast a storm');
    expect(sent()).not.toContain('fuelHours = 72');
  });

  await test.step('a branch is compared with the base in one message', async () => {
    model.script(['It adds a heater. `README.md:1` is deleted.']);
    await askAbout(page, 'winter');
    await expect(composer(page)).toBeFocused();
    await composer(page).fill('Review @heat');
    await page.getByRole('option', { name: 'src/heater.js' }).click();
    await say(page, 'Review this branch');
    await expect(transcript(page)).toContainText(/winter at \w{7}, compared with main/);
    await expect(reply(page, 'It adds a heater.')).toBeVisible();
    expect(sent()).toContain('+export const thaws = true;');
    await expect(transcript(page)).toContainText('README.md:1 (before the change)');
    await page.getByRole('link', { name: 'README.md:1' }).click();
    await expect(dialog).toContainText('# Lantern');
    await page.keyboard.press('Escape');
  });

  await test.step('a draft keeps its ref and its attachments, and refuses only what it must', async () => {
    await askAbout(page, 'Uncommitted');
    await paste(page, 'image/png', await page.screenshot());
    await paste(page, 'text/plain', Buffer.from('The wick ran dry.\n'.repeat(1000)));
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Attach files').click();
    const file = (name, buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });
    await (await choosing).setFiles([file('core.bin', Buffer.from([0, 1, 2, 0, 0, 255]))]);
    await expect(page.getByRole('alert')).toContainText('core.bin was not attached: it is not a');

    await page.reload();
    await expect(refPicker(page)).toHaveText('Uncommitted work');
    await expect(attached(page).getByRole('listitem')).toHaveText([/image\.png/, /pasted-text/]);
    expect(await violations(page)).toEqual([]);
    await button(page, 'As text').click();
    await expect(composer(page)).toHaveValue('The wick ran dry.\n'.repeat(1000));
  });

  await test.step('the uncommitted work, with a screenshot', async () => {
    model.script(['You raised it to 72.']);
    await say(page, 'What did I just change?');
    await expect(reply(page, 'You raised it to 72.')).toBeVisible();
    for (const words of ['+Staged words', 'fuelHours = 72', '+Untracked words'])
      expect(sent()).toContain(words);
    expect(sent()).not.toContain('Ignored words');
    expect(sent()).toMatch(/data:image\/\w+;base64,/);
    await button(transcript(page), 'image.png').click();
    await expect(dialog.getByRole('img')).toHaveJSProperty('naturalWidth', 1280);
    await page.keyboard.press('Escape');
  });

  await test.step('an edited question is asked in a fork, without what came after it', async () => {
    model.script(['No risks.']);
    await button(page, 'Edit question').nth(1).click();
    await dialog.getByLabel('Question').fill('Is this branch risky?');
    await dialog.getByRole('radio', { name: 'Consultative' }).check();
    await button(dialog, 'Fork and ask').click();
    await expect(reply(page, 'No risks.')).toBeVisible();
    await expect(refPicker(page)).toHaveText('winter');
    expect(sent()).toMatch(/For storms.*Is this branch risky/);
    expect(sent()).not.toMatch(/Review this branch|just change/);
    await transcript(page).getByRole('link', { name: session.hashtag }).click();
  });

  await test.step('the answer is forked into a creative session', async () => {
    await reply(page, 'You raised it to 72.').hover();
    await button(reply(page, 'You raised it to 72.'), 'Fork from here').click();
    await expect(dialog.getByRole('radio', { checked: true })).toHaveCount(0);
    await expect(button(dialog, 'Open fork')).toBeDisabled();
    await dialog.getByRole('radio', { name: 'Creative' }).check();
    await button(dialog, 'Open fork').click();
    await expect(reply(page, 'You raised it to 72.')).toContainText('Consultant (copied)');
    await expect(reply(page, 'You raised it to 72.')).toContainText('Uncommitted work');
    await expect(page.getByText('Dev agents start from main')).toBeVisible();
  });

  await test.step('what is built from it starts from the base, and has the screenshot', async () => {
    const tasks = [{ key: 'fuel', title: 'Carry more fuel', description: 'Make it 72.' }];
    model.scriptEach({
      conversation: [callTool('propose_plan', { title: 'Fuel', brief: '', tasks }), 'The plan.'],
      'Carry more fuel': [writeFile('src/lantern.js', lantern(72)), 'Done.'],
    });
    await say(page, 'Do that properly');
    await button(page, 'Start building').click();
    await page.getByRole('link', { name: /Carry more fuel/ }).click();
    const [task] = (await rumo.admin.must('GET', `${project.route}/tasks`)).items;
    await rumo.task(task).merge();
    expect(sent(0)).toContain('You raised it to 72.');
    expect(sent()).toMatch(/Your task: Carry more fuel.*data:image/);
    await page.goto(page.url().replace(/\/changes$/, ''));
    await expect(button(attached(transcript(page)), 'image.png')).toBeVisible();
  });

  expect(fingerprint(repository.path)).toEqual(before);
});
