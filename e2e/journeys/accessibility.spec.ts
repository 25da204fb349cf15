import { hasGitea, startGitea } from '@rumo/testing';
import { colourRules, tooWide, violations } from '../support/accessibility.ts';
import { expect, signIn, test } from '../support/fixtures.ts';
import { furnish, lanternRepository } from '../support/furnish.ts';
import { tour } from '../support/tour.ts';

let furnished, gitea;

// A tour changes nothing, so both see the same project.
test.beforeAll(async ({ rumo, model }) => {
  gitea = hasGitea && (await startGitea());
  const project = await rumo.project({ source: lanternRepository().path });
  furnished = await furnish({ rumo, project, model, gitea });
});
test.afterAll(() => gitea && gitea.stop());

test.beforeEach(async ({ page, rumo }) => {
  test.setTimeout(600_000);
  await signIn(page, await rumo.person({ admin: true }));
});

test('axe finds no violation on any screen', async ({ page }) => {
  const found = [];
  for await (const screen of tour(page, furnished)) {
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
  }) => {
    const found = [];
    for await (const screen of tour(page, furnished)) {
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
