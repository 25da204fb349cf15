import { callTool, writeFile } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import { button, fillDialog, main, sidebar, visit } from '../support/screens.ts';

const propose = (title) =>
  callTool('propose_plan', {
    title,
    brief: 'The lantern dims.',
    tasks: [{ key: 'dim', title: 'Dimming', description: 'Dim it.' }],
  });

test('what is typed into a plan outlasts a reload, Escape and a newer plan', async ({
  page,
  project,
  rumo,
  model,
}) => {
  const session = await project.open('criativa');
  model.script([propose('First'), 'Here.', propose('Second'), 'Here.', propose('Third'), 'Here.']);
  await session.ideate('Add a night mode');
  await visit(page, session);
  await button(page, 'Edit Dimming').click();
  const description = page.getByRole('dialog').getByLabel('Description');
  await description.fill('Dim it to half.');

  await page.reload();
  await expect(description).toHaveValue('Dim it to half.');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Keep editing')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(description).toHaveValue('Dim it to half.');
  await session.ask('A colleague wants another plan');
  await button(page, 'Go back to my version').click();
  await fillDialog(page, {}, 'Save');
  await expect(page.getByRole('group', { name: 'Plan: First' }).last()).toContainText('to half');

  await test.step('a wish is let go only when the person says so', async () => {
    await button(page, 'Ask for another version').click();
    await fillDialog(page, { 'What should be different?': 'Darker' }, 'Cancel');
    await button(page, 'Discard').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('edits that the Criativo was given need no question', async () => {
    await button(page, 'Ask for another version').click();
    await fillDialog(page, {}, 'Send');
    await expect(
      button(page.getByRole('group', { name: 'Plan: Third' }), 'Start building'),
    ).toBeVisible();
    expect(
      model.requests
        .at(-1)
        .messages.map(({ content }) => JSON.stringify(content))
        .join(),
    ).toContain('Dim it to half.');
  });

  await test.step('an open plan needs the person, whatever is said about it', async () => {
    model.script(['You are welcome.']);
    await session.ask('Thanks');
    await page.reload();
    await expect(button(page, 'Start building')).toBeVisible();
    await expect(sidebar(page)).toContainText('Needs you');
  });

  await test.step('answers and edits stay when a colleague closes their cards', async () => {
    const questions = [{ question: 'How dark?', choices: [] }];
    model.script([callTool('ask_questions', { questions }), 'Noted.', 'Noted.']);
    await session.ask('Anything unclear?');
    const asked = page.getByRole('group', { name: 'Questions' });
    await asked.getByLabel('How dark?').fill('Like dusk');
    await session.ask('A colleague speaks first');
    await expect(asked).toContainText(/You typed this here earlier.*→ Like dusk/s);
    await button(asked, 'Discard').click();
    await expect(asked).not.toContainText('Like dusk');

    await button(page, 'Edit Dimming').click();
    await description.fill('Dim it slowly.');
    const plan = (await session.events()).findLast(({ type }) => type === 'plan.proposed');
    await rumo.admin.must('POST', `${session.route}/plan/accept`, {
      ...plan.payload,
      proposedSeq: plan.seq,
    });
    const accepted = page.getByRole('group', { name: 'Plan: Third' });
    await expect(accepted).toContainText(/You typed this here earlier.*Dim it slowly\./s);
  });

  await test.step('a plan that has been accepted is not offered again', async () => {
    model.scriptEach({ conversation: [propose('Fourth'), 'Here.'], Dimming: ['Done.'] });
    await session.ask('Now something else');
    await page.reload();
    const next = page.getByRole('group', { name: 'Plan: Fourth' });
    await expect(next).toContainText('Dim it slowly.');
    await expect(button(next, 'Go back to my version')).toHaveCount(0);
    await button(next, 'Discard').click();
    await expect(button(next, 'Start building')).toBeVisible();
    await expect(main(page)).not.toContainText('slowly');
  });
});

test('line comments outlast a new commit, and Merge asks before it goes past them', async ({
  page,
  project,
  rumo,
  model,
}) => {
  model.scriptEach({
    Dimmer: [
      writeFile('dim.js', 'kept();\nnext();\nreplaced();\n'),
      'Done.',
      writeFile('dim.js', 'first();\nkept();\nnext();\n'),
      'Changed.',
      writeFile('dim.js', 'last();\n'),
      'Changed again.',
      'Not mine.',
      'Not mine.',
    ],
  });
  const session = await project.activate();
  const task = await project.task('Dimmer');
  await task.reaches('in_review');
  await page.goto(`/s/${session.hashtag.slice(1)}/tasks/1/changes`);
  for (const line of [1, 3]) {
    await button(page, `Comment on added line ${line}`).click();
    await page.keyboard.type(`About line ${line}`);
  }

  await rumo.admin.must('POST', `${session.route}/messages`, { text: 'Go on', taskId: task.id });
  await expect(page.getByLabel('Comment on dim.js:2')).toHaveValue('About line 1');
  const outdated = page.getByRole('region', { name: 'Comments on lines that have changed since' });
  await expect(outdated.getByRole('textbox')).toHaveValue('About line 3');

  await button(page, 'Merge').click();
  await expect(page.getByRole('dialog')).toContainText('Merge with 2 comments unsent?');
  await fillDialog(page, {}, 'Cancel');
  await button(page, 'Request changes (2)').click();
  await fillDialog(page, {}, 'Send to the agent');
  await page.getByRole('link', { name: 'Review changes' }).click();
  await expect(main(page)).toContainText('last();');
  await expect(button(page, 'Request changes')).toBeVisible();
  expect(await task.payloads('task.changes_requested')).toMatchObject([
    { text: 'dim.js\n> replaced();\nAbout line 3', comments: [{ line: 2, text: 'About line 1' }] },
  ]);

  await test.step('Merge anyway names them too', async () => {
    await button(page, 'Comment on added line 1').click();
    await page.keyboard.type('One more thing');
    await rumo.admin.must('PATCH', project.route, { checkCommand: 'false' });
    await rumo.admin.must('POST', `${project.route}/tasks/${task.id}/check`, {});
    await task.reaches('blocked');
    await button(page, 'Merge anyway').click();
    await expect(page.getByRole('dialog')).toContainText('You have 1 comment unsent');
  });
});
