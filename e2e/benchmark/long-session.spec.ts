import { readFileSync } from 'node:fs';
import { bearer, httpClient } from '@rumo/testing';
import { expect, signIn, testFresh as test } from '../support/fixtures.ts';
import { button, composer, say, transcript } from '../support/screens.ts';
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

const engineToken = 'a-made-up-engine-token-of-32-characters';

/** A session of turns that each read a file and reply in Markdown. This stands in for the engine, which would take far longer. */
async function talkedTo(rumo, project, events) {
  const engine = httpClient(rumo.url, bearer(engineToken));
  const session = await project.open('consultiva');
  const text = `${prose}${fenced('const left = Math.max(fuelHours - burned, 0);\n')}That is all.`;
  const turn = Object.entries({
    'turn.started': {
      agent: 'consultant',
      model: 'scripted',
      branch: 'main',
      commit: 'a'.repeat(40),
    },
    'tool.called': { callId: 'read', name: 'read_file', input: { path: 'README.md' } },
    'tool.returned': { callId: 'read', output: prose, failed: false },
    'agent.replied': { text },
    'turn.ended': { outcome: 'completed' },
  });
  for (let written = 0; written < events; written += turn.length + 1) {
    await session.send('How long?');
    const { run } = await engine.must('POST', '/internal/runs/claim', {});
    const fence = { 'Fencing-Token': run.fencingToken };
    for (const [type, payload] of turn)
      await engine.must(
        'POST',
        `/internal/sessions/${session.id}/events`,
        { type, payload },
        fence,
      );
  }
  return session;
}

/** From the start of navigation to the frame after the last reply is on screen, by the page's own clock. */
async function timeToOpen(page, address) {
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(() => {
    const bottom = [...document.querySelectorAll('article')].at(-1)?.getBoundingClientRect().bottom;
    return bottom > 0 && bottom < innerHeight && performance.now();
  });
  return shownAt.jsonValue();
}

test('a session of 10,000 events opens as one of 200 does, and typing in it stays smooth while a reply streams', async ({
  page,
  start,
  model,
}) => {
  const filling = await start({ flags: ['--no-engine'], env: { RUMO_ENGINE_TOKEN: engineToken } });
  const project = await filling.project();
  const sessions = [
    await talkedTo(filling, project, 200),
    await talkedTo(filling, project, 10_000),
  ];
  await filling.stop();
  const rumo = await start({ dataDir: filling.dataDir, port: filling.port });
  await rumo.connect({ baseUrl: model.url });
  await signIn(page, await rumo.person({ project, role: 'developer' }));
  await rumo.admin.must('GET', '/search?q=indexed');

  const addresses = sessions.map(({ hashtag }) => `${rumo.url}/s/${hashtag.slice(1)}`);
  const [short, long] = await interleaved(21, addresses, (address) => timeToOpen(page, address));
  report('Opening a session, ms', { 200: short, '10,000': long, ratio: long / short });
  expect.soft(long / short).toBeLessThanOrEqual(1.3);

  const code = readFileSync(import.meta.filename, 'utf8').replaceAll('`', "'");
  const reply = `${prose.repeat(8)}${fenced(code.repeat(3))}${prose.repeat(8)}The end.`;
  model.always(reply, { chunkSize: 16, latency: 15 });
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

  // It would have been noticed.
  await page.evaluate(() =>
    setTimeout(() => {
      for (const end = Date.now() + 60; Date.now() < end;);
    }),
  );
  await page.waitForFunction(() => window.longTasks.length > 0);
});
