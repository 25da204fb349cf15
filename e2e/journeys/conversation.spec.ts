import { heldStep, refuse } from '@rumo/testing';
import { expect, signIn, test, testFresh } from '../support/fixtures.ts';
import {
  button,
  composer,
  cuttable,
  label,
  rename,
  say,
  transcript,
  visit,
} from '../support/screens.ts';

const numbers = (count) => Array.from({ length: count }, (_, index) => `n${index + 1}`).join(' ');

test('a reply streams, goes on after a reload, and is kept as far as it got when stopped', async ({
  page,
  project,
  model,
}) => {
  model.script([numbers(5000)], { chunkSize: 6, latency: 30 });
  const cutOff = await cuttable(page);
  await visit(page, await project.open('consultiva'));
  await say(page, 'Count');
  const reply = transcript(page).getByText(/^n1 n2/);
  await expect(reply).toContainText('n10 ');

  await page.reload();
  const atReload = await reply.textContent();
  await expect
    .poll(async () => (await reply.textContent()).length)
    .toBeGreaterThan(atReload.length);

  await page.route('**/stop', (route) => route.abort(), { times: 1 });
  await button(page, 'Stop').click();
  await expect(page.getByRole('alert')).toContainText('Rumo did not answer');
  const reconnect = await cutOff();
  reconnect();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const stop = await button(page, 'Stop').boundingBox();
  await button(page, 'Stop').click();
  await expect(transcript(page)).toContainText('Stopped.');
  expect(numbers(5000).startsWith(await reply.textContent())).toBe(true);
  await expect(button(page, 'Stop')).toHaveCount(0);
  const isOverButton = ({ x, y }) =>
    document.elementFromPoint(x + 20, y + 10).closest('button') !== null;
  expect(await page.evaluate(isOverButton, stop)).toBe(false);
});

test('a message sent during a turn waits below it, and usage adds up', async ({
  page,
  project,
  model,
}) => {
  const usage = { prompt_tokens: 1000, completion_tokens: 50 };
  const first = heldStep({ content: 'First answer', usage });
  model.script([first.step, { content: 'Second answer', usage }]);
  await visit(page, await project.open('consultiva'));
  await say(page, 'One');
  await say(page, 'Two');
  await expect(transcript(page)).toContainText('Queued behind the current turn');

  first.release();
  await expect(transcript(page)).toContainText(
    /One.*First answer.*1,000 tokens in, 50 out.*Two.*Second answer/,
  );
  await expect(page.getByText('2,100 tokens used')).toBeVisible();
});

test('a failed turn names its cause, and Retry answers it', async ({ page, project, model }) => {
  model.always(refuse(429, 'Slow down'));
  await visit(page, await project.open('consultiva'));
  await say(page, 'Hello');
  await expect(page.getByRole('alert')).toContainText(/limiting requests.*Slow down/);
  model.script(['Hello to you.']);
  await button(page, 'Retry').click();
  await expect(transcript(page)).toContainText('Hello to you.');
  await expect(button(page, 'Retry')).toHaveCount(0);

  await test.step('so can one with a message queued behind it', async () => {
    const failing = heldStep(refuse(400, 'Bad request'));
    model.script([failing.step, 'Second answer', 'First answer']);
    await say(page, 'One');
    await say(page, 'Two');
    await expect(transcript(page)).toContainText('Queued behind the current turn');
    failing.release();
    await expect(transcript(page)).toContainText('Second answer');
    await button(page, 'Retry').click();
    await expect(transcript(page)).toContainText(/Second answer.*One.*First answer/);
    await expect(transcript(page)).not.toContainText(/retry/i);
  });
});

test('a citation opens the file as it was at the commit that the turn read', async ({
  page,
  project,
  repository,
  model,
}) => {
  const commit = repository.commit({ CODEOWNERS: '* @keeper\n', 'C#/Main.cs': 'class Main {}\n' });
  model.script([
    'It is set in `src/lantern.js:2`, not in gone.js:1, README.md:9, README.md:1-9, localhost:3000, CODEOWNERS:1 or C#/Main.cs:1.',
  ]);
  await visit(page, await project.open('consultiva'));
  await say(page, 'Where?');
  const citation = page.getByRole('link', { name: 'src/lantern.js:2' });
  await expect(page.getByRole('article').getByRole('link')).toHaveText([
    'src/lantern.js:2',
    'CODEOWNERS:1',
    'C#/Main.cs:1',
  ]);
  await expect(page.getByRole('article')).toContainText(
    'gone.js:1 (no such file), README.md:9 (the file has 1 line), README.md:1-9 (the file has 1 line), localhost:3000,',
  );
  await page.getByRole('article').hover();
  await citation.hover();
  await expect(page.getByRole('tooltip')).toContainText('fuelHours = 36');

  repository.commit({ 'src/lantern.js': 'export const fuelHours = 1;' });
  await page.request.get(`/api${project.route}/branches`);

  await citation.click();
  const sheet = page.getByRole('dialog', { name: 'src/lantern.js' });
  await expect(sheet).toContainText(new RegExp(`${commit.slice(0, 7)}.*fuelHours = 36`, 's'));
  await expect(sheet.getByTitle('Line 2')).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(citation).toBeFocused();

  await citation.press('Enter');
  await expect(button(sheet, 'Ask about line 2')).toBeVisible();
  await sheet.getByText('Keeps the light').click({ clickCount: 3 });
  await page.keyboard.press('Shift+ArrowDown');

  await button(sheet, 'Ask about lines 1–2').click();
  await expect(composer(page)).toBeFocused();
  await page.keyboard.type('Why?');
  await expect(composer(page)).toHaveValue('@src/lantern.js:1-2 Why?');
});

test('markup in a name, a message or a reply stays text, and nothing is fetched', async ({
  page,
  rumo,
  project,
  model,
}) => {
  const markup = `<script>window.ran = 1</script> <img src="${model.url}/a.png" onerror="window.ran = 1"> ![b](${model.url}/b.png) [c](javascript:window.ran=1)`;
  const elsewhere = [];
  page.on(
    'request',
    (request) => request.url().startsWith(rumo.url) || elsewhere.push(request.url()),
  );
  model.script([`Echo: ${markup}`]);
  await visit(page, await project.open('consultiva'));
  await rename(page, '<script>window.ran = 1</script>');
  await say(page, markup);

  await expect(page.getByRole('article')).toContainText(
    /Echo: <script>window.ran = 1<\/script> <img.*!\[b]/,
  );
  await expect(transcript(page).getByText(markup, { exact: true })).toBeVisible();
  await expect(label(page)).toContainText('<script>');
  await expect(page.getByRole('main').locator('img, script, a[href^="javascript"]')).toHaveCount(0);
  expect([await page.evaluate(() => window.ran), elsewhere]).toEqual([undefined, []]);
});

test('the event log is a named region on the live tail, which pages back and shows payloads on demand', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva');
  await session.note('The very first');
  await Promise.all(Array.from({ length: 229 }, () => session.note('Filler')));
  const reads = [];
  page.on('request', (request) => request.url().includes('/events') && reads.push(request.url()));
  await visit(page, session);

  const toggle = button(page, 'Event log');
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  await toggle.press('Enter');
  const log = page.getByRole('region', { name: 'Event log' });
  await expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await expect(toggle).toHaveAttribute('aria-controls', await log.getAttribute('id'));
  await expect(log.getByRole('listitem')).toHaveCount(200);

  await session.note('The newest');
  await expect(log.getByRole('listitem').nth(200)).toBeInViewport();
  await expect(transcript(page).getByText('The newest')).toBeInViewport();
  expect(reads).toHaveLength(1);

  await button(log, 'Show earlier events').click();
  await expect(log.getByRole('listitem')).toHaveCount(231);
  await expect(log).not.toContainText('The very first');
  await button(log, /^1 note.added/).click();
  await expect(log).toContainText('"text": "The very first"');
});

test('a page that was cut off for 50 events shows each once when it is back', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva');
  const cutOff = await cuttable(page);
  await page.setViewportSize({ width: 1280, height: 4800 });
  await visit(page, session);
  await session.note('Note 0');
  await expect(transcript(page)).toContainText('Note 0');

  const reconnect = await cutOff();
  for (let count = 1; count <= 50; count += 1) await session.note(`Note ${count}`);
  reconnect();

  await expect(transcript(page).getByText(/^Note \d+$/)).toHaveText(
    Array.from({ length: 51 }, (_, count) => `Note ${count}`),
  );
  await expect(page.getByText('Reconnecting')).toHaveCount(0);
});

testFresh(
  'when the server is killed during a reply, the page says so and the chat goes on',
  async ({ page, start, model }) => {
    const rumo = await start();
    await rumo.connect({ baseUrl: model.url });
    const project = await rumo.project();
    const session = await project.open('consultiva');
    await signIn(page, await rumo.person({ project, role: 'developer' }));
    model.script([numbers(5000)], { chunkSize: 6, latency: 30 });
    await page.goto(`${rumo.url}/${session.hashtag}`);
    await say(page, 'Count');
    await expect(transcript(page)).toContainText('n10 ');

    await rumo.stop('SIGKILL');
    model.script(['Back again.']);
    await start({ dataDir: rumo.dataDir, port: rumo.port });
    await expect(transcript(page)).toContainText('Interrupted');
    await say(page, 'Hello?');
    await expect(transcript(page)).toContainText('Back again.');
  },
);
