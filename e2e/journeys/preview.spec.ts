import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  git,
  makeRepository,
  previewHandle,
  previewServer,
  runCommand,
  scratchFolder,
  writeFile,
} from '@rumo/testing';
import { tooWide, violations } from '../support/accessibility.ts';
import { expect, signIn, test, testFresh } from '../support/fixtures.ts';
import { button, clipboard } from '../support/screens.ts';

const inCheckout = (file) => realpathSync(fileURLToPath(new URL(`../../${file}`, import.meta.url)));
const opens = async (page, control) =>
  (await Promise.all([page.context().waitForEvent('page'), control.click()]))[0];

const viteApp = {
  'package.json': '{"type": "module", "scripts": {"dev": "vite"}}',
  'index.html': '<h1></h1><input><script type="module" src="/main.js"></script>',
  'main.js': `import { title } from './title.js';
    const show = (text) => (document.querySelector('h1').textContent = text);
    show(title);
    import.meta.hot.accept('./title.js', (changed) => show(changed.title));`,
  'title.js': "export const title = 'Base';",
  '.gitignore': 'node_modules',
};
const retitle = (title) => runCommand(`echo "export const title = '${title}';" > title.js`);

testFresh(
  'a Vite app is previewed by the suggested command, and reloads in place as the agent works',
  async ({ page, start, model }) => {
    // The sandbox is shown this checkout's own Vite, so that nothing has to be downloaded.
    const rumo = await start({ env: { RUMO_SANDBOX_PATHS: inCheckout('node_modules/.pnpm') } });
    await rumo.connect({ baseUrl: model.url });
    const project = await rumo.project({ source: makeRepository({ files: viteApp }).path });
    const vite = inCheckout('apps/web/node_modules/vite/bin/vite.js');
    await project.set({
      setupCommand: `mkdir -p node_modules/.bin && ln -s ${vite} node_modules/.bin/vite`,
    });
    await signIn(page, await rumo.person({ project, role: 'maintainer' }));
    const session = await project.activate();
    model.scriptEach({ Retitle: [retitle('First'), 'Done.', retitle('Second'), 'Done.'] });
    const task = await project.task('Retitle');
    await task.reaches('in_review');

    await page.goto(`${rumo.url}/s/${session.hashtag.slice(1)}/tasks/1/changes`);
    await button(page, 'Preview').click();
    await expect(page.getByRole('dialog')).toContainText('npm run dev -- --port $PORT');
    const tab = await opens(page, button(page, 'Use it and open the preview'));
    await expect(tab.getByRole('heading', { name: 'First' })).toBeVisible();
    expect(await tab.evaluate(() => window.opener)).toBeNull();

    await tab.getByRole('textbox').fill('Kept');
    await task.send('Again');
    await expect(tab.getByRole('heading')).toHaveText('Second');
    await expect(tab.getByRole('textbox')).toHaveValue('Kept');

    await page.setViewportSize({ width: 360, height: 700 });
    expect(await tooWide(page)).toEqual([]);
    await button(page, 'Preview status and log').click();
    await expect(page.getByRole('dialog')).toContainText('hmr update');
    expect(await violations(page)).toEqual([]);
    await button(page, 'Restart').click();
    await expect(page.getByRole('dialog')).not.toContainText('hmr update');
    await expect(page.getByRole('dialog')).toContainText('The preview is running');
    await button(page, 'Stop preview').click();
    await expect(page.getByRole('dialog')).toContainText('The preview was stopped.');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await tab.reload();
    await button(tab, 'Start again').click();
    await expect(tab.getByRole('heading', { name: 'Second' })).toBeVisible();
  },
);

test('a command that is set in the settings and then fails says so in the tab that waits for it', async ({
  page,
  project,
}) => {
  await project.activate();
  const workstream = await project.workstream('Site');
  await page.goto(workstream.route);
  await expect(button(page, 'Abandon')).toBeVisible();
  await expect(button(page, 'Preview')).toBeHidden();

  await page.goto(`${project.route}/settings`);
  await page.getByLabel('Merge without review when').check();
  await expect(page.getByText('A test that proves nothing')).toBeVisible();
  const field = page.getByLabel('Preview command');
  await field.fill('echo No such script; false');
  await button(page.locator('form').filter({ has: field }), 'Save').click();
  await expect(page.getByText('Saved')).toBeVisible();
  await page.goto(workstream.route);
  const tab = await opens(page, button(page, 'Preview'));
  await expect(tab.getByRole('alert')).toContainText('The command ended.');
  await expect(tab.getByText('[Exit code 1]')).toContainText('No such script');
  expect(await violations(tab)).toEqual([]);
});

/** Runs in a preview's page. Says what came of each way to read `read`, write to `write` and open `socket`. */
async function tryToReach({ read, write, socket }) {
  const credentials = 'include';
  const body = JSON.stringify({ kind: 'consultiva' });
  const attempt = (...request) =>
    fetch(...request).then(
      (answer) => answer.text(),
      () => '',
    );
  const frame = (fields) =>
    new Promise((resolve) => {
      const element = Object.assign(document.createElement('iframe'), fields);
      element.addEventListener('load', () => resolve(element));
      document.body.append(element);
    });

  const target = await frame({ name: `form-${Math.random()}` });
  const form = Object.assign(document.createElement('form'), {
    method: 'POST',
    action: write,
    target: target.name,
  });
  document.body.append(form);
  await new Promise((resolve) => {
    target.addEventListener('load', resolve);
    form.submit();
  });
  return {
    read: await attempt(read, { credentials }),
    json: await attempt(write, {
      method: 'POST',
      credentials,
      body,
      headers: { 'Content-Type': 'application/json' },
    }),
    blind: await attempt(write, { method: 'POST', credentials, body, mode: 'no-cors' }),
    frame: (await frame({ src: read })).contentDocument?.body.textContent ?? '',
    socket: await new Promise((resolve) => {
      const opening = new WebSocket(socket);
      opening.addEventListener('open', () => resolve('open'));
      opening.addEventListener('error', () => resolve(''));
    }),
  };
}

test("a preview's page cannot read or call Rumo as the person, nor another project's preview", async ({
  page,
  rumo,
  me,
}) => {
  // Of Rumo's two addresses, this is the one that a preview's name lies under.
  const origins = [rumo.url, rumo.url.replace('127.0.0.1', 'localhost')];
  await signIn(page, { ...me, origin: origins[1] });
  async function running(title) {
    const files = { 'server.cjs': previewServer, 'index.html': `<!doctype html><h1>${title}</h1>` };
    const project = await rumo.project({ source: makeRepository({ files }).path });
    await rumo.admin.must('PUT', `${project.route}/members/${me.id}`, { role: 'maintainer' });
    await project.set({ previewCommand: 'node server.cjs' });
    const session = await project.activate();
    const preview = previewHandle(rumo.admin, await project.workstream('Site'));
    await page.goto((await preview.start()).url);
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    return { project, session, preview, url: page.url() };
  }
  const other = await running('Other');
  const own = await running('Own');

  await test.step('each of these ways works on its own server', async () => {
    const found = await page.evaluate(tryToReach, {
      read: '/',
      write: '/echo',
      socket: own.url.replace('http', 'ws'),
    });
    expect(Object.values(found)).not.toContain('');
    expect(found.json).not.toContain('rumo.');
  });

  await test.step('none works on Rumo, or on the other preview', async () => {
    const statuses = [];
    page.on('response', (answer) => statuses.push(answer.status()));
    const targets = [
      ...origins.map((origin) => ({
        read: `${origin}/api/me`,
        write: `${origin}/api${own.session.route}/close`,
        socket: `${origin.replace('http', 'ws')}/api/live`,
      })),
      { read: other.url, write: `${other.url}echo`, socket: other.url.replace('http', 'ws') },
    ];
    for (const target of targets)
      expect(await page.evaluate(tryToReach, target)).toEqual({
        read: '',
        json: '',
        blind: '',
        frame: '',
        socket: '',
      });
    expect(statuses.filter((status) => status < 400)).toEqual([]);
    expect((await own.session.read()).status).toBe('active');
  });

  await test.step("it can neither see nor replace Rumo's cookie", async () => {
    const seen = await page.evaluate(async () => {
      await fetch('/plant');
      document.cookie = 'rumo.session_token=planted; Domain=localhost; Path=/api';
      return document.cookie;
    });
    expect(seen).toBe('own=1');
    await page.goto(`${origins[1]}/api/me`);
    await expect(page.getByText(me.email)).toBeVisible();
    expect((await page.context().cookies()).filter(({ value }) => value === 'planted')).toEqual([]);
  });
  await Promise.all([own.preview.stop(), other.preview.stop()]);
});

test("the command on a task's page checks it out in the person's own clone", async ({
  page,
  project,
  repository,
  model,
  me,
}) => {
  const session = await project.activate();
  model.scriptEach({ Note: [writeFile('note.txt', 'Noted'), 'Done.'] });
  const task = await project.task('Note');
  await task.reaches('in_review');
  await page.goto(`/s/${session.hashtag.slice(1)}/tasks/1`);
  await button(page, 'Check out in your clone').click();
  await button(page.getByRole('dialog'), 'Copy').click();

  const clone = scratchFolder('clone');
  git(clone, 'clone', repository.path, '.');
  const token = me.headers.Authorization.replace('Bearer ', '');
  git(clone, 'config', 'credential.helper', `!echo password=${token}; true`);
  execFileSync('sh', ['-c', await clipboard(page)], {
    cwd: clone,
    env: { PATH: process.env.PATH },
    stdio: 'pipe',
  });
  expect(git(clone, 'rev-parse', 'HEAD')).toBe((await task.diff()).commit);
});
