import { readFileSync } from 'node:fs';
import { callTool, heldStep } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import {
  backLink,
  button,
  clipboard,
  label,
  main,
  say,
  transcript,
  visit,
} from '../support/screens.ts';

const note = (page, number) => transcript(page).getByText(`Note ${number}.`, { exact: true });

test('in a long session, a search result and a link open far back, pages load without a jump, and the export is whole', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva', 'Long');
  for (let number = 1; number <= 520; number += 1)
    await session.note(number === 30 ? 'A ideação do farol: 100% "灯塔计划"' : `Note ${number}.`);
  const needle = transcript(page).getByText(/A ideação do farol/);

  await test.step('it opens at the end, and draws only what is near', async () => {
    await visit(page, session);
    await expect(note(page, 520)).toBeInViewport();
    expect(await transcript(page).getByText(/^Note/).count()).toBeLessThan(30);
  });

  await test.step('earlier events come in above the reader, who does not move', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/events?beforeSeq*', (route) => held.then(() => route.continue()), {
      times: 1,
    });
    await transcript(page).evaluate((log) => log.scrollTo(0, 0));
    await expect(note(page, 321)).toBeInViewport();
    const before = await note(page, 322).boundingBox();
    release();
    await expect(note(page, 320)).toBeAttached();
    await expect
      .poll(async () => Math.round((await note(page, 322).boundingBox()).y - before.y) + 0)
      .toBe(0);

    await session.note('Note 521.');
    await expect(note(page, 322)).toBeInViewport();
    await button(page, 'Jump to latest').click();
    await expect(note(page, 521)).toBeInViewport();
    await session.note('Note 522.');
    await expect(note(page, 522)).toBeInViewport();
  });

  await test.step('Back returns to where the reader was', async () => {
    await transcript(page).evaluate((log) => log.scrollTo(0, log.scrollHeight / 4));
    await expect(note(page, 522)).toHaveCount(0);
    const middle = transcript(page).getByText(/^Note/).nth(10);
    await expect(middle).toBeInViewport();
    const read = transcript(page).getByText(await middle.textContent(), { exact: true });
    await backLink(page).click();
    await expect(label(page)).toHaveText('Dashboard');
    await page.goBack();
    await expect(read).toBeInViewport();
    await button(page, 'Jump to latest').click();
    await expect(note(page, 522)).toBeInViewport();
  });

  await test.step('search finds a message however it is typed, and opens at it', async () => {
    await page.goto('/search');
    for (const [query, marked] of [
      ['IDEACAO', 'ideação'],
      ['灯塔', '灯塔'],
      ['100%', '100%'],
    ]) {
      await page.getByRole('searchbox').fill(query);
      await expect(main(page).locator('mark')).toHaveText([marked]);
    }
    await page.reload();
    await main(page).getByRole('link', { name: /^Long/ }).click();
    await expect(needle).toBeInViewport();
    await expect(note(page, 522)).toHaveCount(0);
  });

  await test.step('a message has a link, and from there the reader can scroll on to the end', async () => {
    const row = transcript(page).locator('[aria-current]');
    await button(row, 'Copy link to message').click();
    await page.goto(await clipboard(page));
    await expect(row).toContainText('A ideação do farol');
    await expect(needle).toBeInViewport();
    await expect(async () => {
      await transcript(page).evaluate((log) => log.scrollTo(0, log.scrollHeight));
      await expect(note(page, 522)).toBeInViewport({ timeout: 300 });
    }).toPass();
    await page.reload();
    await button(page, 'Jump to latest').click();
    await expect(note(page, 522)).toBeInViewport();
  });

  await test.step('the export holds all of it', async () => {
    async function exported(format) {
      await button(page, 'More actions').click();
      const download = page.waitForEvent('download');
      await page.getByRole('menuitem', { name: `Export as ${format}` }).click();
      return readFileSync(await (await download).path(), 'utf8');
    }
    expect(await exported('Markdown')).toMatch(/Note 1\..*灯塔计划.*Note 522\./s);
    expect(JSON.parse(await exported('JSON')).events).toHaveLength(522);
  });
});

test('tool calls are grouped, a reply is announced once it is whole, and it and its code can be copied', async ({
  page,
  project,
  model,
}) => {
  const reply = 'Run this:\n\n```sh\nnpm test\n```';
  const last = heldStep(reply);
  model.script([
    callTool('git_log'),
    { content: 'Looking.', ...callTool('list_files') },
    callTool('read_file', { path: 'gone.js' }),
    callTool('search', { query: 'fuel' }),
    last.step,
  ]);
  await visit(page, await project.open('consultiva'));
  await say(page, 'How do I test it?');
  const announced = main(page).locator('[aria-live=polite]');
  await last.reached;
  await expect(transcript(page)).toContainText('Looking.');
  await expect(announced).toBeEmpty();
  last.release();
  await expect(announced).toContainText('Consultant replied: Run this');

  await expect(transcript(page)).not.toContainText('gone.js');
  await button(page, '3 tool calls, 1 failed').click();
  await expect(transcript(page)).toContainText('gone.js');

  const article = page.getByRole('article').last();
  await button(article, 'Copy code').click();
  expect(await clipboard(page)).toBe('npm test');
  await button(article, 'Copy message').click();
  expect(await clipboard(page)).toBe(reply);
});

test('a reader who scrolls up in a streaming reply is left there, also when it ends', async ({
  page,
  project,
  model,
}) => {
  const lines = Array.from({ length: 150 }, (_, index) => `Line ${index + 1}.`);
  model.script([lines.join('\n\n')], { chunkSize: 10, latency: 25 });
  const session = await project.open('consultiva');
  await visit(page, session);
  await say(page, 'Go on');
  await expect(transcript(page).getByText('Line 50.')).toBeAttached();
  await expect(transcript(page).getByText('Line 1.', { exact: true })).not.toBeInViewport();

  await transcript(page).hover();
  await page.mouse.wheel(0, -5000);
  await expect(button(page, 'Jump to latest')).toBeVisible();
  await expect(button(page, 'Stop')).toHaveCount(0);
  await expect(transcript(page).getByText('Line 1.', { exact: true })).toBeInViewport();
});

test('a word found deep in a reply is shown, Home reaches the top, and what is opened stays put', async ({
  page,
  project,
  model,
}) => {
  const long = (word) =>
    Array.from({ length: 60 }, (_, index) => `${word} ${index + 1}.`).join('\n\n');
  const calls = Array.from({ length: 25 }, () => callTool('git_log').toolCalls[0]);
  model.script(
    [
      long('Ant'),
      long('Bee').replace('Bee 51', 'A **zebrafish**'),
      long('Cat'),
      { toolCalls: calls },
      'Done.',
    ],
    { chunkSize: 10_000 },
  );
  const session = await project.open('consultiva');
  for (const question of ['First?', 'Second?', 'Third?', 'Last?']) await session.ask(question);

  await page.goto('/search?q=zebra');
  await expect(main(page)).toContainText('A zebrafish.');
  await main(page).getByRole('link', { name: session.hashtag }).click();
  await expect(transcript(page).getByText('zebrafish')).toBeInViewport();
  expect(await page.evaluate(() => [...CSS.highlights.get('found')].map(String))).toEqual([
    'zebra',
  ]);

  await button(page, 'Jump to latest').click();
  await expect(transcript(page).getByText('Done.')).toBeInViewport();
  await button(page, '25 tool calls').click();
  await expect(button(page, 'Jump to latest')).toBeVisible();
  await expect(transcript(page).getByText('Done.')).not.toBeInViewport();
  await expect(button(page, '25 tool calls')).toBeInViewport();

  await transcript(page).press('Home');
  await expect(transcript(page).getByText('First?')).toBeInViewport();
});
