import { callTool } from '@rumo/testing';
import { expect, test } from '../support/fixtures.ts';
import { button, violations, visit } from '../support/screens.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation on the main journey in the ${colorScheme} theme`, async ({
    page,
    project,
    model,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const session = await project.open('consultiva', 'Named');
    model.script([
      callTool('git_log'),
      'See `src/lantern.js:2`:\n\n```js\n// Why\nconst hours = f(36, "h");\n```',
    ]);
    await session.ask('Where?');

    await page.goto('/');
    await page.getByRole('link', { name: /Named/ }).waitFor();
    expect(await violations(page)).toEqual([]);
    await button(page, 'New session').click();
    expect(await violations(page)).toEqual([]);

    await visit(page, session);
    await button(page, 'Event log').click();
    await page.locator('.hljs-number').waitFor();
    expect(await violations(page)).toEqual([]);
  });
}
