import { colourRules, tooWide, violations } from '../support/accessibility.ts';
import { expect, signIn, test } from '../support/fixtures.ts';
import { furnish, lanternRepository } from '../support/furnish.ts';
import { tour } from '../support/tour.ts';

// A colour that is still fading in would be judged too pale.
test.use({
  repository: ({}, use) => use(lanternRepository()),
  contextOptions: { reducedMotion: 'reduce' },
});

test.beforeEach(async ({ page, rumo }) => {
  test.setTimeout(600_000);
  await signIn(page, await rumo.person({ admin: true }));
});

test('axe finds no violation on any screen', async ({ page, rumo, project, model, gitea }) => {
  const found = [];
  for await (const screen of tour(page, await furnish({ rumo, project, model, gitea }))) {
    found.push(...(await violations(page)).map((violation) => `${screen}: ${violation}`));
  }
  expect(found).toEqual([]);
});

test.describe('on a phone, in the dark theme and the language with the longest words', () => {
  test.use({
    viewport: { width: 360, height: 720 },
    hasTouch: true,
    locale: 'pt-BR',
    colorScheme: 'dark',
  });

  test('every control of every screen is within the width, readable, and large enough to touch', async ({
    page,
    rumo,
    project,
    model,
    gitea,
  }) => {
    const found = [];
    for await (const screen of tour(page, await furnish({ rumo, project, model, gitea }))) {
      const outside = await tooWide(page);
      found.push(
        ...[...outside, ...(await violations(page, ['target-size', ...colourRules]))].map(
          (fault) => `${screen}: ${fault}`,
        ),
      );
    }
    expect(found).toEqual([]);
  });
});
