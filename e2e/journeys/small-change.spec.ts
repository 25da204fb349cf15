import { callTool, heldStep, writeFile } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, signIn, test } from '../support/fixtures.ts';
import { openWorkstream } from '../support/furnish.ts';
import { askAbout, button, composer, main, say, transcript, visit } from '../support/screens.ts';

const link = (within, name) => within.getByRole('link', { name });
const request = 'It should burn for 48 hours';
const message = 'Carry fuel for two days\n\nThe keeper comes only every other day.';
const edit = callTool('edit_file', { path: 'src/lantern.js', oldText: '36', newText: '48' });
const reply = `It now burns for 48 hours.\n\n\`\`\`commit\n${message}\n\`\`\``;

const proposing = (title, more = {}) => [
  callTool('propose_plan', {
    title,
    brief: '',
    tasks: [{ key: 'only', title: `${title} task`, description: '' }],
    ...more,
  }),
  'Here is the plan.',
];

async function pressByKeyboard(page, control) {
  await expect(control).toBeEnabled();
  await expect(async () => {
    await page.keyboard.press('Tab');
    expect(await control.evaluate((element) => element.matches(':focus'))).toBe(true);
  }).toPass({ intervals: [0], timeout: 20_000 });
  await page.keyboard.press('Enter');
}

test('a one-line fix is typed, read and delivered with one more press, all by keyboard', async ({
  page,
  project,
  repository,
  model,
  me,
}) => {
  const editing = heldStep(edit);
  model.script([editing.step, reply]);
  await project.set({ checkCommand: 'grep -q 48 src/lantern.js' });
  const session = await project.open('criativa');

  await test.step('the request leads to its task, and on to the diff', async () => {
    await visit(page, session);
    await expect(composer(page)).toBeFocused();
    await page.keyboard.type(request);
    await pressByKeyboard(page, button(page, 'Build it now'));
    await expect(page).toHaveURL(/\/tasks\/1$/);
    editing.release();
    await expect(page.getByRole('region', { name: 'Diff' })).toContainText('fuelHours = 48');
    await expect(page.getByLabel('Commit message')).toHaveValue(message);
  });

  await test.step("the source gets one commit, by that person and with the agent's message", async () => {
    await pressByKeyboard(page, button(page, 'Merge and deliver'));
    const delivery = page.getByRole('region', { name: 'Delivery' });
    await expect(delivery).toContainText('Delivered');
    const branch = await delivery.locator('p > code').last().textContent();
    const log = (format) => repository.git('log', `--format=${format}`, `main..${branch}`);
    expect(log('%an <%ae>')).toBe(`${me.name} <${me.email}>`);
    expect(log('%B')).toContain(message);
    expect(log('%B')).not.toContain(request);
    expect(repository.git('show', `${branch}:src/lantern.js`)).toContain('fuelHours = 48');
  });

  await test.step('the session shows the request, and leads to what became of it', async () => {
    await visit(page, session);
    await expect(composer(page)).toHaveValue('');
    await expect(transcript(page)).toContainText(request);
    await expect(transcript(page)).toContainText('1 of 1 task merged');
    expect(await violations(page)).toEqual([]);
    await link(transcript(page), 'Carry fuel for two days').click();
    await link(page.getByRole('region', { name: 'Done' }), /^1 /).click();
    await expect(transcript(page).getByRole('figure')).toContainText(
      'Proposed commit messageCarry fuel for two days',
    );
  });
});

test('a request that is too long, or whose answer is lost, stays typed and makes one task', async ({
  page,
  rumo,
  project,
  model,
}) => {
  model.script([edit, reply]);
  await visit(page, await project.open('criativa'));
  await expect(button(page, 'Build it now')).toBeDisabled();

  const tooLong = 'a'.repeat(10_003);
  await composer(page).fill(tooLong);
  await button(page, 'Build it now').click();
  await expect(page.getByRole('alert')).toContainText('3 characters too long for one task');
  await expect(composer(page)).toHaveValue(tooLong);
  await expect(button(page, 'Start ideation')).toBeEnabled();

  async function loseTheAnswer(route) {
    await route.fetch();
    await route.abort();
  }
  await page.route('**/build', loseTheAnswer, { times: 1 });
  await composer(page).fill(request);
  await button(page, 'Build it now').click();
  await expect(page.getByRole('alert')).toContainText('Rumo did not answer');
  await expect(composer(page)).toHaveValue(request);

  await button(page, 'Build it now').click();
  await expect(button(page, 'Merge and deliver')).toBeVisible();
  expect((await rumo.admin.must('GET', `${project.route}/tasks`)).items).toHaveLength(1);

  await visit(page, await project.open('consultiva'));
  await expect(button(page, 'Send')).toBeVisible();
  await expect(button(page, 'Build it now')).toHaveCount(0);
});

test('a person who is writing to the agent is not taken away to the diff', async ({
  page,
  project,
  model,
}) => {
  const editing = heldStep(edit);
  model.script([editing.step, reply]);
  await visit(page, await project.open('criativa'));
  await composer(page).fill(request);
  await button(page, 'Build it now').click();
  await page.getByPlaceholder('Message the dev agent').fill('And also');
  editing.release();
  await expect(link(page, 'Review changes')).toBeVisible();
  await expect(composer(page)).toHaveValue('And also');
  await expect(page).toHaveURL(/\/tasks\/1$/);
});

test('a plan starts from the branch that was chosen, and the next builds on its undelivered work', async ({
  page,
  rumo,
  project,
  repository,
  model,
}) => {
  repository.git('branch', 'stable');
  const read = async (what) => (await rumo.admin.must('GET', `${project.route}/${what}`)).items;
  model.scriptEach({
    conversation: [
      ...proposing('Dimmer'),
      callTool('read_file', { path: 'dim.txt' }),
      ...proposing('Timer', { continuesWorkstream: true }),
    ],
    'Dimmer task': [writeFile('dim.txt', 'Half as bright\n'), 'Done.'],
    'Ring a bell': [writeFile('bell.txt', 'Twice\n'), 'Done.'],
    'Timer task': [writeFile('timer.txt', 'Half an hour\n'), 'Done.'],
  });
  await signIn(page, await rumo.person({ project, role: 'developer' }));

  await visit(page, await project.open('criativa'));
  await say(page, 'Dim it');
  await button(page, 'Goes into a new workstream, from main').click();
  await page.getByLabel('Base branch').selectOption('stable');
  await page.reload();
  await expect(button(page, 'Goes into a new workstream, from stable')).toBeVisible();
  await button(page, 'Start building').click();
  await expect(page).toHaveURL(/\/tasks$/);
  await rumo.task((await read('tasks'))[0]).merge();

  const second = await project.open('criativa');
  await visit(page, second);
  await askAbout(page, 'Dimmer');
  await say(page, 'Now also time it');
  await expect(button(page, 'Goes into the workstream “Dimmer”')).toBeVisible();
  expect(JSON.stringify(model.requests.at(-1).messages)).toContain('Half as bright');
  await expect(button(page, 'Build it now')).toHaveCount(0);
  await button(page, 'Start building').click();
  await expect(page).toHaveURL(/\/tasks$/);

  await visit(page, second);
  const plan = page.getByRole('group', { name: 'Plan: Timer' });
  await expect(plan).toContainText('1 of 2 tasks merged');
  await expect(link(plan, 'Dimmer')).toBeVisible();

  await composer(page).fill('Ring a bell');
  await button(page, 'Build it now').click();
  await expect(page).toHaveURL(/\/tasks\/3/);
  await expect(link(page.locator('[data-chrome=task]'), /^Dimmer$/)).toBeVisible();
  const named = (await read('workstreams')).filter(({ isDefault }) => !isDefault);
  expect(named).toMatchObject([{ title: 'Dimmer', baseBranch: 'stable' }]);
});

test('a small change goes where the picker says, even if that was chosen a moment ago', async ({
  page,
  rumo,
  project,
  model,
}) => {
  model.scriptEach({ Polish: [writeFile('wax.txt', 'Wax\n'), 'Done.'], [request]: [edit, reply] });
  const session = await project.activate();
  const workstream = await openWorkstream(rumo, project, 'Shine');
  await (await workstream.task('Polish')).merge();

  await visit(page, session);
  await composer(page).fill(request);
  await askAbout(page, 'Shine');
  await button(page, 'Build it now').click();
  await expect(button(page, 'Merge and deliver')).toBeVisible();
  await link(main(page), /^Shine$/).click();
  await expect(main(page)).toContainText('1 of 2 tasks merged');
});
