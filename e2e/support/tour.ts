import { expect } from '@playwright/test';

const pathOf = (session) => `/s/${session.hashtag.slice(1)}`;

async function settle(page, underWay) {
  await page.locator('main h1').waitFor();
  // Two frames in a row in which nothing is on its way.
  await expect(async () => {
    for (let frame = 0; frame < 2; frame += 1) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(underWay.size + (await page.locator('[class*=skeleton]').count())).toBe(0);
    }
  }).toPass({ intervals: [30] });
}

/** Goes to an address as the Back button would, which takes a fraction of the time of loading the app again. */
async function goWithinApp(page, address) {
  const before = await page.locator('main').textContent();
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await page.waitForFunction((old) => document.querySelector('main')?.textContent !== old, before);
}

/**
 * Shows every screen of a furnished project, and every dialog that a button on one opens, and yields
 * a name at each. It finds nothing by its words, so it works in every language.
 */
export async function* tour(page, furnished) {
  const { project, asking, planning, chat, building, forecast, abandoned, onForge } = furnished;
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
    merged: `${pathOf(building)}/tasks/4/changes`,
    workstream: forecast.route,
    'whole-diff': `${forecast.route}/changes`,
    abandoned: abandoned.route,
    ...(onForge && { 'pull-request': onForge.reviewed.route, unsent: onForge.unsent.route }),
    models: '/settings',
    people: '/settings?tab=people',
    tools: '/settings?tab=tools',
    engines: '/settings?tab=engines',
    preferences: '/settings?tab=preferences',
    account: '/settings?tab=account',
    missing: '/nowhere',
    chat: pathOf(chat),
  };
  const dialog = page.getByRole('dialog');
  const seen = new Set();
  const underWay = new Set();
  page.on('request', (request) => underWay.add(request));
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => underWay.delete(request));
  async function* showing(name) {
    // On a touch screen, a dialog with a field is unseen until the keyboard has had time to open.
    await expect
      .poll(() => dialog.evaluate((element) => element.checkVisibility({ opacityProperty: true })))
      .toBe(true);
    yield name;
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  }

  for (const [name, address] of Object.entries(addresses)) {
    await (name === 'dashboard' ? page.goto(address) : goWithinApp(page, address));
    await settle(page, underWay);
    if (['review', 'chat'].includes(name)) await page.locator('.hljs-keyword').first().waitFor();
    yield name;
    const openers = await page.locator('main [aria-haspopup=dialog]:enabled').all();
    for (const [index, opener] of openers.entries()) {
      // Rows and pages repeat a button. Only one without words can mean something else on another page.
      const look = (await opener.textContent()) || `${name} ${await opener.innerHTML()}`;
      if (seen.has(look)) continue;
      seen.add(look);
      await opener.click();
      await settle(page, underWay);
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
  // A page that is left does not report the end of its requests.
  underWay.clear();
  await settle(page, underWay);
  yield 'sign-in';
}
