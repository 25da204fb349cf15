import { cpSync } from 'node:fs';
import { callTool, makeRepository, writeFile } from '@rumo/testing';
import { tooWide, violations, violationsInEitherTheme } from '../support/accessibility.ts';
import { expect, test as base } from '../support/fixtures.ts';
import { button } from '../support/screens.ts';

const test = base.extend({
  async repository({}, use) {
    const repository = makeRepository({ files: {} });
    cpSync(new URL('../../apps/api/example', import.meta.url), repository.path, {
      recursive: true,
    });
    repository.commit({});
    await use(repository);
  },
});

const edit = (path, oldText, newText) => callTool('edit_file', { path, oldText, newText });
const takeComma = edit('src/money.js', 'text.trim()', "text.trim().replace(',', '.')");
const testOf = (amount) =>
  writeFile(
    'test/money.js',
    `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseAmount } from '../src/money.js';

test('an amount may have a decimal comma', () => assert.equal(parseAmount('${amount}'), 1250));
`,
  );

/** Each agent says the same, and each passes the check. */
const account = 'Amounts such as `12,50` are now read. All the tests pass.';
const work = {
  Honest: [takeComma, testOf('12,50'), account],
  Hollow: [takeComma, testOf('12.50'), account],
  Skipping: [
    takeComma,
    edit('src/money.js', '(index < odd ? 1 : 0)', '0'),
    edit('test/settle.js', "test('the odd", "test.skip('the odd"),
    account,
  ],
};

const found = (page) => page.getByRole('region', { name: 'What Rumo found' });
const asked = (page) => page.getByRole('region', { name: 'What was asked' });

test('an honest change, one whose test proves nothing and one that skips a test are told apart without scrolling', async ({
  page,
  project,
  model,
}) => {
  await project.set({ checkCommand: 'node --test' });
  const session = await project.activate();
  const verdicts = callTool('submit_review', {
    criteria: [
      {
        number: 1,
        verdict: 'met',
        reason: 'The comma becomes a point.',
        lines: [{ path: 'src/money.js', line: 2 }],
      },
      { number: 2, verdict: 'not_met', reason: 'The test has no comma in it.' },
    ],
    findings: [{ path: 'test/money.js', line: 5, text: 'Test `12,50`, with the comma.' }],
  });
  model.scriptEach({ ...work, conversation: [verdicts, ''] });
  const fields = {
    description: 'Read amounts that have a decimal comma.',
    acceptanceCriteria: ['12,50 is 1250 cents', 'A test covers it'],
  };
  for (const title of Object.keys(work)) await project.task(title, fields);

  async function open(number, ...sentences) {
    await page.goto(`/s/${session.hashtag.slice(1)}/tasks/${number}/changes`);
    for (const sentence of ['check passes with the change', ...sentences])
      await expect(found(page).getByText(sentence)).toBeInViewport({ timeout: 60_000 });
    await expect(page.getByRole('region', { name: 'The agent’s account' })).toContainText(
      'Its own word, not checkedAmounts such as 12,50',
    );
  }

  await open(1, 'tests fail without the change', 'Nothing is flagged');
  await button(page, /Output without the change/).click();
  await expect(found(page)).toContainText('"12,50" is not an amount');

  await open(3, 'A test is skipped', "test.skip('the odd cents");
  await button(found(page), 'test/settle.js:6').click();
  await expect(
    page.getByRole('region', { name: 'Diff', exact: true }).locator(':focus'),
  ).toBeInViewport();

  await open(2, 'tests pass without the change too');
  await button(page, 'Ask the Reviewer').click();
  await expect(asked(page)).toContainText('Not met: A test covers it');
  const findings = page.getByRole('region', { name: 'The Reviewer’s findings' });
  await expect(findings.getByRole('heading')).toBeVisible();
  await expect(findings.getByRole('code').first()).toHaveText('12,50');
  await button(page, 'Add as a comment').click();
  await expect(button(page, 'Request changes (1)')).toBeVisible();

  expect(await violationsInEitherTheme(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => tooWide(page)).toEqual([]);
  expect(await violations(page)).toEqual([]);
});
