import axe from 'axe-core';

const wcag22AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** A theme changes nothing but colours, so no other rule can find anything new in it. */
export const colourRules = ['color-contrast', 'link-in-text-block'];

/** What axe finds against WCAG 2.2 AA, or against the rules that are given. */
export async function violations(page, rules?) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; null`);
  const runOnly = rules ? { type: 'rule', values: rules } : { type: 'tag', values: wcag22AA };
  // Its whole report is large, so only the faults leave the page.
  return page.evaluate(
    async (options) => {
      // React Aria announces a pending button by reference, and keeps that for a while after it has gone.
      const report = await window.axe.run({ exclude: '[data-live-announcer]' }, options);
      return report.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
    },
    { runOnly, resultTypes: ['violations'] },
  );
}

export async function violationsInEitherTheme(page) {
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  const inLight = await violations(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  return [...inLight, ...(await violations(page, colourRules))];
}

/** The controls that reach past the right edge of the screen. */
export const tooWide = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('a, button, input, select, textarea, [role=tab]')]
      .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
      .map(({ outerHTML }) => outerHTML)
      .concat(document.body.scrollWidth > innerWidth ? ['scrolls sideways'] : []),
  );
