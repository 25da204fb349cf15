import { cpSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { callTool, confirmCall, makeRepository, writeFile } from '@rumo/testing';
import { expect, testFresh as test } from '../support/fixtures.ts';
import {
  backLink,
  button,
  composer,
  createFirstAccount,
  fillDialog,
  openSession,
  rename,
  say,
  transcript,
} from '../support/screens.ts';

const inRumo = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

const answer = [
  callTool('search', { query: 'splitEvenly' }),
  callTool('read_file', { path: 'src/money.js' }),
  `No cent is lost. \`splitEvenly\` (\`src/money.js:13\`) rounds each share down, then gives one of the odd cents to each of the first shares:

\`\`\`js
splitEvenly(100, 3); // [34, 33, 33]
\`\`\`

So whoever is listed first in \`sharedBy\` pays the extra cent (\`src/settle.js:11\`).`,
];

const plan = {
  title: 'Show what the trip cost',
  brief: 'Print the total of all expenses above the payments. Money stays in whole cents.',
  tasks: [
    {
      key: 'sum',
      title: 'Add up the expenses',
      description: 'Add a function that gives the total of the expenses.',
      acceptanceCriteria: ['The total is in whole cents', 'A test covers it'],
    },
    {
      key: 'print',
      title: 'Print the total',
      description: 'Show it on the first line of the output.',
      dependsOn: ['sum'],
    },
  ],
};

const edit = (oldText, newText) => callTool('edit_file', { path: 'src/cli.js', oldText, newText });
const work = {
  conversation: [callTool('propose_plan', plan), 'This takes two small tasks.'],
  'Add up the expenses': [
    writeFile(
      'src/total.js',
      `import { parseAmount } from './money.js';

export function total(expenses) {
  return expenses.reduce((sum, { amount }) => sum + parseAmount(amount), 0);
}
`,
    ),
    writeFile(
      'test/total.js',
      `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('the total is in cents', () => assert.equal(total([{ amount: '1.50' }]), 150));
`,
    ),
    'Added `total`, with a test. I did not try an empty list.\n\n```commit\nAdd up the expenses of a trip\n```',
  ],
  'Print the total': [
    edit("'./settle.js';", "'./settle.js';\nimport { total } from './total.js';"),
    edit('for (', 'console.log(`Total ${formatAmount(total(expenses))}`);\nfor ('),
    'The total now comes first.',
  ],
};

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the first ten minutes of docs/guide.md', async ({ page, start, model }) => {
  const repository = makeRepository({ name: 'fair-share', files: {} });
  cpSync(inRumo('apps/api/example'), repository.path, { recursive: true });
  repository.commit({});
  const dialog = page.getByRole('dialog');
  const needsYou = page.getByRole('region', { name: 'Needs you', exact: true });

  async function picture(name, height) {
    await page.setViewportSize({ width: 1100, height });
    // The pictures are published, so none may show a path of the machine that took it.
    await expect(page.locator('body')).not.toContainText(process.env.RUMO_TEST_SCRATCH);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: inRumo(`docs/pictures/${name}.png`), animations: 'disabled' });
  }

  await createFirstAccount(page, await start({ env: { HOME: path.dirname(repository.path) } }));
  await button(page, 'Add project').click();
  await dialog.getByLabel('Path or URL').fill('~/fair-share');
  await picture('project', 560);
  await button(dialog, 'Add project').click();

  model.script([confirmCall, ...answer]);
  await backLink(page).click();
  await page.getByRole('link', { name: 'Connect a model' }).click();
  await button(page, 'Add connection').click();
  await page.getByLabel('Provider').selectOption('llama.cpp');
  await fillDialog(page, { 'Server address': model.url }, 'Test');
  await page.getByText('It works').waitFor();
  await picture('connection', 800);
  await button(dialog, 'Save').click();
  await page.getByText('In use', { exact: true }).waitFor();

  await backLink(page).click();
  await openSession(page, 'Consultative');
  await rename(page, 'Odd cents');
  await say(page, 'What happens to the odd cent when three people share a bill?');
  await expect(transcript(page)).toContainText('tokens in');
  await transcript(page).locator('.hljs-number').first().waitFor();
  await expect(button(page, 'Stop')).toHaveCount(0);
  await picture('answer', 620);

  model.scriptEach(work);
  await backLink(page).click();
  await openSession(page, 'Creative');
  await rename(page, 'Trip total');
  await composer(page).fill('Show what the whole trip cost.');
  await button(page, 'Start ideation').click();
  await expect(transcript(page)).toContainText('two small tasks');
  await button(page, 'Use the suggestion').waitFor();
  await expect(button(page, 'Stop')).toHaveCount(0);
  await picture('plan', 900);
  await button(page, 'Use the suggestion').click();
  await expect(button(page, 'Use the suggestion')).toHaveCount(0);
  await button(page, 'Start building').click();

  await needsYou.getByRole('link', { name: 'Add up the expenses' }).click();
  await page.getByText('tests fail without the change').waitFor();
  await page.setViewportSize({ width: 1100, height: 1040 });
  await page.locator('.hljs-keyword').first().waitFor();
  await picture('review', 1040);
  await button(page, 'Merge').click();
  await needsYou.getByRole('link', { name: 'Print the total' }).click();
  await button(page, 'Merge and deliver').click();
  await page.getByText(/^git merge rumo\//).waitFor();
  await picture('delivery', 760);
});
