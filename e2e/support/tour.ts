import { expect } from '@playwright/test';

const pathOf = (session) => `/s/${session.hashtag.slice(1)}`;

async function settle(page) {
  await page.locator('main h1').waitFor();
  await page.waitForLoadState('networkidle');
}

/**
 * Shows every screen of a furnished project, and every dialog that a button on one opens, and yields
 * a name at each. It finds nothing by its words, so it works in every language.
 */
export async function* tour(page, { project, asking, planning, chat, building }) {
  const addresses = {
    dashboard: '/',
    search: '/search?q=fuel',
    project: `/projects/${project.id}`,
    usage: `/projects/${project.id}?tab=usage`,
    'project-settings': `/projects/${project.id}/settings`,
    questions: pathOf(asking),
    plan: pathOf(planning),
    board: `${pathOf(building)}/tasks`,
    review: `${pathOf(building)}/tasks/1/changes`,
    approval: `${pathOf(building)}/tasks/2`,
    blocked: `${pathOf(building)}/tasks/3`,
    models: '/settings',
    people: '/settings?tab=people',
    preferences: '/settings?tab=preferences',
    account: '/settings?tab=account',
    missing: '/nowhere',
    chat: pathOf(chat),
  };
  const dialog = page.getByRole('dialog');
  const seen = new Set();
  async function* showing(name) {
    await dialog.waitFor();
    yield name;
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  }

  for (const [name, address] of Object.entries(addresses)) {
    await page.goto(address);
    await settle(page);
    yield name;
    const openers = await page.locator('main [aria-haspopup=dialog]:enabled').all();
    for (const [index, opener] of openers.entries()) {
      // Rows repeat a button, with only its name changing.
      const look = `${name === 'project' ? 'dashboard' : name} ${await opener.innerHTML()}`;
      if (seen.has(look)) continue;
      seen.add(look);
      await opener.click();
      yield* showing(`${name}-dialog-${index + 1}`);
    }
  }

  await page.getByRole('link', { name: 'src/lantern.js:2' }).click();
  await dialog.locator('.hljs-number').first().waitFor();
  yield* showing('file');
  await page.locator('main [aria-haspopup=true]').click();
  yield* showing('menu');
  await page.keyboard.press('Control+/');
  yield* showing('shortcuts');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('fuel');
  await dialog.locator('mark').first().waitFor();
  yield* showing('palette');
  await page.locator('main textarea').fill('See #');
  await page.getByRole('listbox').waitFor();
  yield 'mention';
  await page.locator('main textarea').fill('');
  await page.locator('main [aria-expanded=false]').last().click();
  yield 'event-log';
  if (page.viewportSize().width < 1024) {
    await page.getByRole('banner').getByRole('button').first().click();
    yield* showing('sessions');
  }

  await page.context().clearCookies();
  await page.goto('/sign-in');
  await settle(page);
  yield 'sign-in';
}
