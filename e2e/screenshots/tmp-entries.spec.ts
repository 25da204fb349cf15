import { callTool } from '@rumo/testing';
import { signIn, test } from '../support/fixtures.ts';
const wide = { viewport: { width: 1100, height: 760 } };
const narrow = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
test('pictures', async ({ rumo, model, gitea, browser }) => {
  const repo = await gitea.createRepository();
  const project = await rumo.project({
    source: repo.cloneUrl.replace('//', `//olga:${gitea.owner.token}@`),
  });
  await project.set({ checkCommand: 'true' });
  await rumo.admin.must('PUT', `${project.route}/forge`, repo.forge);
  const issue = await repo.createIssue({ title: 'Too dim', body: 'Ships miss us.' });
  const a = await project.open('criativa', 'Fuel');
  model.script([
    callTool('edit_file', { path: 'src/lantern.js', oldText: '36', newText: '48' }),
    'It now burns for 48 hours.\n\n```commit\nCarry fuel for two days\n\nThe keeper comes only every other day, so that thirty-six hours left the\nlight out for half a night.\n```',
  ]);
  const built = await rumo.admin.must('POST', `${a.route}/build`, {
    text: 'It should burn for 48 hours, since the keeper comes only every other day',
  });
  const t = rumo.task(built.task);
  await t.reaches('in_review');
  await t.post('ship');
  const W = `${project.route}/workstreams/${built.workstream.id}`;
  await repo.comment(2, 'Why not 72?');
  await rumo.admin.must('GET', `${W}/pull-request`);
  const plan = (title) => [
    callTool('propose_plan', {
      title,
      brief: 'Brighter.',
      tasks: [{ key: 'a', title: 'Polish the glass', description: 'With wax.' }],
    }),
    'Here is the plan.',
  ];
  const b = await project.open('criativa', 'Plan');
  model.script(plan('Brighter light'));
  await b.ideate(`${issue.url} and ${repo.webUrl}/issues/99`);
  const c = await project.open('criativa', 'Accepted');
  model.script([...plan('Cleaner glass'), 'Done.']);
  await c.ideate('Clean');
  await rumo.admin.must('POST', `${c.route}/plan/accept`, { workstreamId: 'new' });
  const admin = await rumo.person({ admin: true });
  const s = (x) => `/s/${x.hashtag.slice(1)}`;
  for (const [size, o] of Object.entries({ wide, narrow }))
    for (const locale of ['en-US', 'pt-BR', 'zh-CN']) {
      const page = await browser.newPage({
        ...o,
        locale,
        baseURL: rumo.url,
        reducedMotion: 'reduce',
      });
      await signIn(page, admin);
      await page.route('**/api/installation', (r) =>
        r.fulfill({ json: { ownTokensOnly: false, isUndecided: true } }),
      );
      let n = 0;
      const shot = async (url, act?) => {
        if (url) {
          await page.goto(url);
          await page.locator('main h1').waitFor();
        }
        await page.waitForTimeout(700);
        if (act) {
          await act();
          await page.waitForTimeout(400);
        }
        await page.screenshot({ path: `/tmp/t/entries-shots/${size}-${locale}-${n++}.png` });
      };
      await shot(s(a), () => page.locator('textarea').fill('Fix the typo'));
      await shot(s(b), () => page.locator('fieldset button[aria-expanded]').last().click());
      await shot(s(c));
      await shot(`${s(a)}/tasks/1`);
      await shot(`${project.route}/settings`);
      await shot(null, async () => {
        await page.locator('section button[aria-haspopup=dialog]').first().click();
        await page.locator('[role=dialog] button[aria-expanded]').click();
      });
      await shot('/settings?tab=people');
      await shot('/');
      await page.close();
    }
});
