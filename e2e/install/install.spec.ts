import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import {
  callTool,
  fingerprint,
  handOver,
  makeRepository,
  ordinaryUser,
  runCommand,
  scratchFolder,
  writeFile,
} from '@rumo/testing';
import { root } from '../../scripts/steps/run.js';
import { expect, signIn, testFresh as test } from '../support/fixtures.ts';
import { transcript } from '../support/screens.ts';
import { install, packAndUnpack, snapshotUrl } from './npm.ts';

const belongs =
  /^(LICENSE|README\.md|package\.json|bin\/rumo\.js|systemd\/[\w-]+\.service|apps\/cli\/dist\/[^.].*)$/;
// npm builds a git URL in its cache.
const buildFolders = [root, process.env.npm_config_cache ?? path.join(homedir(), '.npm')];

/** Go leaves its module cache so. Only root can remove it as it is. */
const lockedCache = 'mkdir -p ~/cache/a && chmod -R a-w ~/cache';

/** Fetches the page and, from file to file, every asset that it could come to load. */
async function fetchWebApp(url) {
  const addresses = new Set(['/', '/icon.svg']);
  for (const address of addresses) {
    const response = await fetch(url + address);
    expect(response.status, address).toBe(200);
    for (const [asset] of (await response.text()).matchAll(/assets\/[\w.-]+\.\w+/g))
      addresses.add(`/${asset}`);
  }
  return [...addresses];
}

test('installed from a git URL, rumo does its main job as an ordinary user', async ({
  page,
  start,
  model,
}) => {
  const user = ordinaryUser();
  const { command, packageFolder } = await install(snapshotUrl(), user);

  await test.step('the package holds the product and its notices, and no trace of the build', () => {
    const files = Object.keys(fingerprint(packageFolder));
    const read = (file) => readFileSync(path.join(packageFolder, file), 'utf8');
    const namesBuildFolder = (file) => buildFolders.some((each) => read(file).includes(each));
    expect(files.filter((file) => !belongs.test(file) || namesBuildFolder(file))).toEqual([]);
    expect(files).toContain('apps/cli/dist/example/package.json');
    expect(files).toContain('systemd/rumo.service');
    for (const bundled of ['express', 'react', 'highlight.js'])
      expect(read('apps/cli/dist/third-party-licences.txt')).toContain(`= ${bundled} (`);
  });

  // npm installs a git URL by packing it and installing the tarball, so an equal one need not be run too.
  await test.step('npm pack in a checkout gives the same package, byte for byte', async () => {
    expect(fingerprint(await packAndUnpack())).toEqual(fingerprint(packageFolder));
  });

  const rumo = await start({ command, user, dataDir: handOver(user, scratchFolder('data')) });
  await rumo.connect({ baseUrl: model.url });
  const repository = makeRepository();
  handOver(user, path.dirname(repository.path));
  const project = await rumo.project({ source: repository.path });
  await rumo.admin.must('PATCH', project.route, {
    checkCommand: `${lockedCache} && test -f src/dim.js`,
  });

  await test.step('it serves the whole web app', async () => {
    expect(await fetchWebApp(rumo.url)).toContainEqual(expect.stringMatching(/highlight-worker/));
  });

  await test.step('a consultative session answers from a file, in the browser', async () => {
    model.script([
      callTool('read_file', { path: 'src/lantern.js' }),
      ({ messages }) => `It says: ${messages.at(-1).content}`,
    ]);
    const session = await project.open('consultiva');
    await session.ask('How long does the fuel last?');

    await signIn(page, await rumo.person({ project, role: 'viewer' }));
    await page.goto(`${rumo.url}/s/${session.hashtag.slice(1)}`);
    await expect(transcript(page)).toContainText(/It says:.*fuelHours = 36/s);
  });

  await test.step('a creative session goes from an idea to a delivered branch', async () => {
    const dimmer = {
      key: 'dim',
      title: 'Dimmer',
      description: 'Add `src/dim.js`.',
      acceptanceCriteria: ['It dims to half'],
      dependsOn: [],
    };
    model.scriptEach({
      conversation: [
        callTool('propose_plan', { title: 'Night mode', brief: 'It dims.', tasks: [dimmer] }),
        'Here is the plan.',
      ],
      Dimmer: [
        writeFile('src/dim.js', 'export const level = 0.5;\n'),
        runCommand(`${lockedCache} && id -u`),
        'Done.',
      ],
    });
    const session = await project.open('criativa');
    await session.ideate('Add a night mode');
    const { items } = await rumo.admin.must('POST', `${session.route}/plan/accept`);
    const task = rumo.task(items[0]);
    await task.merge();
    expect((await task.payloads('tool.returned')).at(-1).output).toBe(`${user.uid}\n[Exit code 0]`);
    expect(user.uid).not.toBe(0);

    const { branch } = await project.deliver();
    const delivered = repository.git('--git-dir=.git', 'show', `${branch}:src/dim.js`);
    expect(delivered).toBe('export const level = 0.5;');
    await expect
      .poll(() => readdirSync(path.join(rumo.dataDir, 'worktrees', project.id)))
      .toEqual([]);
  });
});
