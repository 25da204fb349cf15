import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { callTool, heldStep, makeRepository, refuse, runCommand, writeFile } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  backLink,
  button,
  composer,
  fillDialog,
  label,
  say,
  transcript,
  visit,
} from '../support/screens.ts';

const link = (within, name) => within.getByRole('link', { name });
const column = (page, name) => page.getByRole('region', { name, exact: true });
const openBoard = (page) => link(page, /^Tasks/).click();

const testOf = (name, assertion) =>
  `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\nimport * as lantern from '../src/index.js';\n\ntest('${name}', () => assert.equal(${assertion}));\n`;
const exporting = (...names) =>
  writeFile('src/index.js', names.map((name) => `export * from './${name}.js';\n`).join(''));

test.use({
  repository: ({}, use) =>
    use(
      makeRepository({
        branch: 'trunk',
        files: {
          'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
          'src/index.js': "export * from './fuel.js';\n",
          'src/fuel.js': 'export const fuelHours = 36;\n',
          'test/fuel.js': testOf('fuel', 'lantern.fuelHours, 36'),
        },
      }),
    ),
});

test('an idea becomes a plan, three tasks and a delivered branch', async ({
  page,
  project,
  repository,
  model,
}) => {
  test.setTimeout(240_000);
  const task = (key, title, dependsOn = []) => ({
    key,
    title,
    description: `Add \`src/${key}.js\`, with a test.`,
    acceptanceCriteria: ['The tests pass'],
    dependsOn,
  });
  const [dimmer, timer] = [
    heldStep(exporting('fuel', 'dim')),
    heldStep(exporting('fuel', 'timer')),
  ];
  model.scriptEach({
    conversation: [
      callTool('ask_questions', {
        questions: [
          { question: 'How dim should it go?', choices: ['Half', 'A tenth'] },
          { question: 'Anything else?' },
        ],
      }),
      'Two things first.',
      callTool('propose_plan', {
        title: 'Night mode',
        brief: 'The lantern dims to half, and goes out by itself.',
        tasks: [
          task('timer', 'Timer'),
          task('dim', 'Dimming'),
          task('siren', 'Siren'),
          task('night', 'Night switch', ['dim', 'timer']),
        ],
      }),
      'Here is the plan.',
    ],
    Dimmer: [
      dimmer.step,
      writeFile('src/dim.js', 'export const dim = (level) => level / 3;\n'),
      writeFile('test/dim.js', testOf('dim', 'lantern.dim(10), 5')),
      'Done, and the tests pass.',
      callTool('edit_file', { path: 'src/dim.js', oldText: '/ 3', newText: '/ 2' }),
      'Fixed.',
      callTool('edit_file', {
        path: 'src/dim.js',
        oldText: 'export',
        newText: '/** Half as bright. */\nexport',
      }),
      'Commented.',
    ],
    Timer: [
      timer.step,
      runCommand('echo "export const minutes = 30;" > src/timer.js', true),
      'Done.',
      exporting('fuel', 'dim', 'timer'),
      'Kept both.',
    ],
    'Night switch': [
      writeFile('test/night.js', testOf('night', 'lantern.dim(lantern.minutes), 15')),
      'Done.',
    ],
  });

  await test.step('the Criativo asks, and proposes', async () => {
    await visit(page, await project.open('criativa', 'Night mode'));
    await composer(page).fill('Add a night mode');
    await button(page, 'Start ideation').click();
    await page.getByRole('radio', { name: 'Half' }).check();
    await page.getByLabel('Anything else?').fill('No noise');
    expect(await violations(page)).toEqual([]);
    await button(page, 'Send answers').click();
    await expect(transcript(page)).toContainText('Here is the plan.');
  });

  await test.step('the person edits the plan, confirms the check, and starts', async () => {
    await button(page, 'Drop Siren').click();
    await button(page, 'Move up: Dimming').click();
    await button(page, 'Edit Dimming').click();
    await fillDialog(page, { Title: 'Dimmer' }, 'Save');
    await page.reload();
    const plan = page.getByRole('group', { name: 'Plan: Night mode' });
    await expect(plan.getByRole('heading', { level: 3 })).toHaveText([
      '1 Dimmer',
      '2 Timer',
      '3 Night switch',
    ]);
    await expect(plan).toContainText('npm test');
    expect(await violations(page)).toEqual([]);
    await button(page, 'Use the suggestion').click();
    await expect(plan).not.toContainText('npm test');
    await button(page, 'Start building').dblclick();
  });

  await test.step('two tasks run at once, and the third waits for them', async () => {
    await Promise.all([dimmer.reached, timer.reached]);
    await expect(column(page, 'Working').getByRole('link')).toHaveText(['1 Dimmer', '2 Timer']);
    await expect(column(page, 'Queued')).toContainText(/Night switch.*After 1 and 2/);
    dimmer.release();
    timer.release();
  });

  await test.step('the dashboard leads to the approval', async () => {
    await backLink(page).click();
    await link(column(page, 'Needs you'), 'Timer').click();
    await expect(page.getByRole('group', { name: 'Approval' })).toContainText(
      'echo "export const minutes = 30;" > src/timer.js',
    );
    expect(await violations(page)).toEqual([]);
    await button(page, 'Approve').click();
    await expect(link(page, 'Review changes')).toBeVisible();
  });

  await test.step('a failed check was fixed, and a comment goes back to the agent', async () => {
    await openBoard(page);
    await link(column(page, 'Needs you'), 'Dimmer').click();
    await expect(page.getByText('check passes with the change')).toBeVisible();
    const file = page.getByRole('listitem').filter({ hasText: 'src/dim.js' });
    await expect(file.locator('.hljs-keyword').first()).toHaveText('export');
    await button(file, 'Comment on added line 1').click();
    await page.keyboard.type('Say how much');
    expect(await violations(page)).toEqual([]);
    await button(page, 'Request changes (1)').click();
    await button(page, 'Send to the agent').click();
    await expect(transcript(page)).toContainText(/Check failed.*Fixed\..*Commented\./s);
    expect(model.toldTo('Dimmer')).toContain(
      'The reviewer asks for changes.\n\nsrc/dim.js:1\n> 1 | export const dim = (level) => level / 2;\nSay how much\n\nMake these changes, then say briefly what you changed.',
    );
    await link(page, 'Review changes').click();
    await expect(file).toContainText('Half as bright');
    await button(page, 'Merge').click();
  });

  await test.step('a conflict goes back to the agent, and is reviewed again', async () => {
    await link(column(page, 'Needs you'), 'Timer').click();
    await button(page, 'Merge').click();
    await expect(transcript(page)).toContainText(
      /It conflicts with work merged since.*Kept both\./,
    );
    await link(page, 'Review changes').click();
    await button(page, 'Merge').click();
    await link(column(page, 'Needs you'), 'Night switch').click();
    await button(page, 'Merge').click();
    await expect(column(page, 'Done').getByRole('link')).toHaveCount(3);
  });

  await test.step('the delivered branch passes its tests', async () => {
    await link(column(page, 'Night mode').getByRole('heading'), 'Night mode').click();
    const holds = page.getByRole('list', { name: 'Not yet in trunk' });
    await expect(holds.getByRole('listitem')).toHaveText(['Dimmer', 'Timer', 'Night switch']);
    await button(page, 'Deliver').click();
    const command = await page.getByText(/^git merge rumo\//).textContent();
    expect(await violations(page)).toEqual([]);
    const [patch] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Download patch').click(),
    ]);
    expect(readFileSync(await patch.path(), 'utf8')).toContain('+/** Half as bright. */');

    repository.git(...command.split(' ').slice(1));
    expect(repository.git('log', '--format=%s')).toBe('Night switch\nTimer\nDimmer\nStart');
    expect(
      execFileSync(process.execPath, ['--test', '--test-reporter=tap'], {
        cwd: repository.path,
        encoding: 'utf8',
      }),
    ).toContain('# pass 3');

    await page.reload();
    await expect(page.getByText('This work has shipped: trunk holds it.')).toBeVisible();
    await expect(page.getByText(command)).toHaveCount(0);
  });
});

test('a consultative session continues as a creative one, and each links to the other', async ({
  page,
  project,
  model,
}) => {
  const original = await project.open('consultiva', 'Fuel');
  const unfinished = heldStep('Too late.');
  model.script(['It burns for 36 hours, by src/fuel.js:1.', unfinished.step]);
  await visit(page, original);
  await say(page, 'How long does it burn?');
  await expect(transcript(page)).toContainText('36 hours');

  await say(page, 'And in a storm?');
  await unfinished.reached;

  await button(page, 'Continue as creative').click();
  await expect(page.getByRole('dialog')).toContainText('The Consultant is still answering');
  await fillDialog(page, { 'Name (optional)': 'More fuel' }, 'Open creative session');

  await expect(label(page)).toContainText('More fuel');
  await expect(transcript(page)).toContainText(/How long does it burn\?.*36 hours/);
  await expect(link(transcript(page), 'src/fuel.js:1')).toBeVisible();
  await expect(button(page, 'Start ideation')).toBeVisible();
  await expect(transcript(page)).toContainText(/storm\?.*copied before its answer was finished/);
  expect(model.requests).toHaveLength(2);
  unfinished.release();
  await link(transcript(page), `Fuel · ${original.hashtag}`).click();
  await expect(link(transcript(page), /^More fuel/)).toBeVisible();
});

test('a task added by hand is watched, stopped, steered, retried, and cancelled with its session', async ({
  page,
  project,
  model,
}) => {
  const held = heldStep('Too late.');
  model.scriptEach({
    Polish: [writeFile('wax.txt', 'wax\n'), held.step, refuse(401, 'Bad key'), 'Done.'],
  });
  await visit(page, await project.open('criativa'));
  await openBoard(page);
  await button(page, 'Activate execution').click();
  await button(page, 'Add task').click();
  await fillDialog(page, { Title: ' ' }, 'Add task');
  await expect(page.getByRole('dialog')).toContainText('This must not be empty.');
  await fillDialog(
    page,
    { Title: 'Polish', 'Acceptance criteria': '- It shines\n\n2. No streaks' },
    'Add task',
  );

  await link(page, '1 Polish').click();
  await held.reached;
  await expect(transcript(page)).toContainText(/It shinesNo streaks.*wax\.txt/);
  await button(page, 'Stop').click();
  await expect(button(page, 'Retry')).toBeVisible();
  held.release();
  await say(page, 'Use less wax');
  await expect(page.getByRole('alert').last()).toContainText('refused the API key');
  await button(page, 'Retry').click();
  await link(page, 'Review changes').click();
  await expect(page.getByText('No check was run')).toBeVisible();

  await button(page, 'Close session').click();
  await button(page, 'Cancel tasks and close').click();
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Diff' })).toContainText('wax.txt');
});

test('the conversation is there even when tasks have filled the tail of the log', async ({
  page,
  project,
  model,
}) => {
  const session = await project.activate();
  const looks = { toolCalls: Array.from({ length: 100 }, () => callTool('unknown').toolCalls[0]) };
  model.scriptEach({ conversation: ['What shall we build?'], Busy: [looks, 'Done.'] });
  await session.ideate();
  await (await project.task('Busy')).reaches('in_review');

  await visit(page, session);
  await expect(transcript(page)).toContainText('What shall we build?');
});
