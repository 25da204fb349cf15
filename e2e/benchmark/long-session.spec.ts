import { readFileSync } from 'node:fs';
import { callTool } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import { button, composer, say, transcript, visit } from '../support/screens.ts';
import { interleaved, report } from './measure.ts';

const prose = `The **fuel** lasts 36 hours, as \`src/lantern.js:2\` says. ${'It burns evenly. '.repeat(12)}

- The rate does not depend on brightness.
- The wick is trimmed to *six* millimetres.

| Wick | Hours |
| ---- | ----- |
| Short | 40 |
| Long | 31 |

`;
const fenced = (code) => `\`\`\`ts\n${code}\`\`\`\n\n`;

/** A session of real turns, each with a tool call and a reply in Markdown. */
async function talkedTo(project, model, events) {
  const session = await project.open('consultiva');
  const reply = `${prose}${fenced('const left = Math.max(fuelHours - burned, 0);\n')}That is all.`;
  model.always(
    ({ messages }) =>
      messages.at(-1).content === 'How long?'
        ? callTool('read_file', { path: 'README.md' })
        : reply,
    { chunkSize: 10_000 },
  );
  for (let lastSeq = 0; lastSeq < events;) {
    await session.send('How long?');
    await expect
      .poll(async () => ({ lastSeq } = await session.read()).working, { intervals: [20] })
      .toBe(false);
  }
  return session;
}

/** From the start of navigation to the frame after the last reply is on screen, by the page's own clock. */
async function timeToOpen(page, session) {
  await page.goto('about:blank');
  await page.goto(`/s/${session.hashtag.slice(1)}`, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(() => {
    const bottom = [...document.querySelectorAll('article')].at(-1)?.getBoundingClientRect().bottom;
    return bottom > 0 && bottom < innerHeight && performance.now();
  });
  return shownAt.jsonValue();
}

test('a session of 10,000 events opens as one of 200 does, and typing in it stays smooth while a reply streams', async ({
  page,
  project,
  model,
}) => {
  const sessions = [await talkedTo(project, model, 200), await talkedTo(project, model, 10_000)];
  const [short, long] = await interleaved(21, sessions, (session) => timeToOpen(page, session));
  report('Opening a session, ms', { 200: short, '10,000': long, ratio: long / short });
  expect.soft(long / short).toBeLessThanOrEqual(1.3);

  const code = readFileSync(import.meta.filename, 'utf8').replaceAll('`', "'");
  const reply = `${prose.repeat(8)}${fenced(code.repeat(3))}${prose.repeat(8)}The end.`;
  model.always(reply, { chunkSize: 16, latency: 15 });
  await visit(page, sessions[1]);
  await say(page, 'Tell me more');
  await button(page, 'Stop').waitFor();
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });

  const ended = expect.poll(async () => (await sessions[1].read()).working, { timeout: 300_000 });
  let isStreaming = true;
  const streamed = ended.toBe(false).finally(() => (isStreaming = false));
  let typed = '';
  // oxlint-disable-next-line no-unmodified-loop-condition -- The end of the turn changes it.
  for (; isStreaming; typed += 'and ') await page.keyboard.type('and ', { delay: 60 });
  await streamed;

  const longTasks = await page.evaluate(() => window.longTasks);
  report('Typing', {
    'reply characters': reply.length,
    keys: typed.length,
    'tasks over 50 ms': longTasks.length,
  });
  await expect(composer(page)).toHaveValue(typed);
  await expect(transcript(page).getByText('The end.', { exact: true })).toBeInViewport();
  expect(longTasks).toEqual([]);
});
