import { signIn, test } from '../support/fixtures.ts';
import { furnish, lanternRepository } from '../support/furnish.ts';
import { tour } from '../support/tour.ts';

const wide = { viewport: { width: 1360, height: 860 } };
const narrow = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
const looks = {
  'wide-light-en': { ...wide, colorScheme: 'light', locale: 'en-US' },
  'wide-dark-zh': { ...wide, colorScheme: 'dark', locale: 'zh-CN' },
  'wide-light-pt': { ...wide, colorScheme: 'light', locale: 'pt-BR' },
  'narrow-dark-en': { ...narrow, colorScheme: 'dark', locale: 'en-US' },
  'narrow-light-pt': { ...narrow, colorScheme: 'light', locale: 'pt-BR' },
  'narrow-light-zh': { ...narrow, colorScheme: 'light', locale: 'zh-CN' },
};
const topics = [
  'Flaky upload test',
  'Ideação do painel',
  '缓存失效问题',
  'Why is the build slow?',
  undefined,
  'Rate limits for the public API and its webhooks',
];

test.use({ repository: ({}, use) => use(lanternRepository()) });

test('every screen, among 300 sessions in five projects', async ({
  rumo,
  project,
  model,
  gitea,
  browser,
}) => {
  for (const name of ['Harbour', 'Tide tables', 'Foghorn', 'Keeper’s log']) {
    const other = await rumo.project({ name });
    for (let count = 0; count < 73; count += 1) {
      const session = await other.open(
        count % 3 ? 'consultiva' : 'criativa',
        topics[count % topics.length],
      );
      if (count % 4 === 0) await session.note(`Check the fuel line before release ${count}`);
    }
  }
  const furnished = await furnish({ rumo, project, model, gitea });
  await rumo.admin.must('PATCH', furnished.building.route, { name: 'Fuel gauge and forecast' });
  const admin = await rumo.person({ admin: true });

  for (const [look, options] of Object.entries(looks)) {
    if (!look.includes(process.env.RUMO_LOOK ?? '')) continue;
    const page = await browser.newPage({ ...options, baseURL: rumo.url, reducedMotion: 'reduce' });
    await signIn(page, admin);
    for await (const screen of tour(page, furnished))
      await page.screenshot({ path: `test-results/screens/${look}/${screen}.png` });
    await page.close();
  }
});
