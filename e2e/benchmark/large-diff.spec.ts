import { makeRepository, runCommand } from '@rumo/testing';
import { expect, test as base } from '../support/fixtures.ts';
import { median, report } from './measure.ts';

const fileCount = 300;
const pixelsPerFrame = 100;

/** A hundred lines, of which five, far apart, have the word that the task changes. */
function source(number) {
  const line = (index) =>
    `export const wick${index} = trim(lantern${number}, { hours: ${index}, fuel: '${index % 20 === 10 ? 'tallow' : 'oil'}' });\n`;
  return Array.from({ length: 100 }, (_, index) => line(index)).join('');
}

const files = Object.fromEntries(
  Array.from({ length: fileCount }, (_, index) => [
    `src/part${index % 15}/lantern${index}.ts`,
    source(index),
  ]),
);
const test = base.extend({ repository: ({}, use) => use(makeRepository({ files })) });

/** Runs in the page. Gives how long each frame took, and how many had an undrawn part in mid-screen. */
async function scrollToEnd(step) {
  const scroller = document.querySelector('[data-scrolls]');
  const frames = [];
  let blank = 0;
  let last = await new Promise(requestAnimationFrame);
  while (scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - 1) {
    scroller.scrollTop += step;
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
    if (
      document
        .elementFromPoint(innerWidth - 100, innerHeight / 2)
        .matches('div[style*=height]:empty')
    )
      blank += 1;
  }
  return { frames, blank };
}

test('a diff of 300 files opens quickly and scrolls smoothly', async ({ page, project, model }) => {
  const command = "sed -i 's/tallow/paraffin/' src/*/*.ts";
  model.scriptEach({ Refuel: [runCommand(command), 'Done.'] });
  const session = await project.activate();
  await (await project.task('Refuel')).reaches('in_review');
  await page.setViewportSize({ width: 1600, height: 900 });

  for (const layout of ['one column', 'side by side']) {
    await page.goto(`/s/${session.hashtag.slice(1)}/tasks/1/changes`, { waitUntil: 'commit' });
    const opened = await page.waitForFunction(
      () => document.querySelector('[data-line]') && performance.now(),
    );
    await expect(page.locator('[data-path]')).toHaveCount(fileCount);
    const { frames, blank } = await page.evaluate(scrollToEnd, pixelsPerFrame);
    const sorted = frames.toSorted((a, b) => a - b);
    const slow = frames.filter((time) => time > 51).length;
    report(`A diff of 300 files, ${layout}`, {
      'ms to open': await opened.jsonValue(),
      frames: frames.length,
      'median ms': median(frames),
      '95th percentile': sorted[Math.floor(frames.length * 0.95)],
      longest: sorted.at(-1),
      'over 50 ms': slow,
      blank,
    });
    expect.soft(slow / frames.length).toBeLessThan(0.01);
    await page.getByLabel('Side by side').check();
  }
});
