import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { callTool, git, longSleep, runCommand, scratchFolder, writeFile } from '@rumo/testing';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const [outside, added, toolchain] = [
  scratchFolder('outside'),
  scratchFolder('added'),
  scratchFolder('toolchain'),
];
writeFileSync(`${outside}/secret`, 'a made-up secret');
writeFileSync(`${added}/shared`, 'shared');
mkdirSync(`${toolchain}/bin`);
writeFileSync(`${toolchain}/bin/greet`, '#!/bin/sh\necho greetings', { mode: 0o755 });
writeFileSync(`${toolchain}/credentials`, 'a made-up secret');

const { rumo, model, connect, executing, attempt } = await startWithEngine(undefined, {
  searchPath: `${toolchain}/bin:${process.env.PATH}`,
  paths: [added],
  variables: { MIRROR: 'made-up' },
});
await connect();
const wait = { timeout: 30_000 };

let hits = 0;
const server = createServer((_request, response) => response.end(`hit ${(hits += 1)}`));
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close());
const fetchOurs = `node -e "fetch('http://127.0.0.1:${server.address().port}').then((r) => r.text()).then(console.log, () => console.log('no network'))"`;

describe('file tools', () => {
  test('cannot leave the worktree, by path or by symlink, or touch .git', async () => {
    const project = await executing({
      files: { out: { link: outside }, leak: { link: `${outside}/secret` }, own: { link: '.git' } },
    });
    const paths = [
      '../x',
      `${outside}/x`,
      'a/../../x',
      'out/x',
      'leak',
      'own',
      '.git',
      '.git/config',
      'a/.GIT/config',
      '.',
      'a\nb',
    ];
    const { task, results } = await attempt(project, [
      ...paths.map((each) => writeFile(each, 'x')),
      callTool('edit_file', { path: 'leak', oldText: 'secret', newText: 'x' }),
      ...['leak', 'out/secret', '../../../../secret.key', '.git'].map((each) =>
        callTool('read_file', { path: each }),
      ),
    ]);

    expect(results.map(({ failed }) => failed)).toEqual(Array(paths.length + 5).fill(true));
    expect(JSON.stringify(results)).not.toContain('made-up');
    expect(readdirSync(outside)).toEqual(['secret']);
    expect((await task.diff()).files).toEqual([]);
  });
});

describe('a command', () => {
  test('reads only the system, the toolchains and what an admin added', async () => {
    const project = await executing();
    project.source.write({ '.env': 'a made-up secret' });
    const hidden = [
      `${outside}/secret`,
      `${project.source.path}/.env`,
      `${rumo.ctx.dataDir}/secret.key`,
      `${toolchain}/credentials`,
    ];
    expect(hidden.every((each) => existsSync(each))).toBe(true);

    const { results } = await attempt(project, [
      runCommand(`greet; cat ${added}/shared`),
      ...hidden.map((each) => runCommand(`cat ${each}`)),
    ]);
    expect(results.map(({ output }) => output)).toEqual([
      'greetings\nshared\n[Exit code 0]',
      ...hidden.map(() => expect.stringContaining('No such file')),
    ]);
  });

  test('cannot read a checkout that is on the PATH', async () => {
    git(toolchain, 'init');
    git(toolchain, 'commit', '--allow-empty', '-m', 'Start');
    const project = await rumo.project({ source: toolchain });
    await project.activate();
    const { results } = await attempt(project, [runCommand(`cat ${toolchain}/bin/greet`)]);
    expect(results[0].output).toContain('No such file');
  });

  test('writes only its worktree', async () => {
    const project = await executing();
    const readOnly = [
      `${added}/x`,
      `${toolchain}/bin/x`,
      '.git',
      '"$(git rev-parse --git-common-dir)/config"',
    ];
    const { task, results } = await attempt(project, [
      ...readOnly.map((each) => runCommand(`echo x >> ${each}`)),
      runCommand(`mkdir -p ${outside}; echo x > ${outside}/x; echo x > ../x; echo x > mine`),
    ]);

    for (const { output } of results.slice(0, -1))
      expect(output).toContain('Read-only file system');
    expect(readdirSync(outside)).toEqual(['secret']);
    expect(
      readdirSync(path.join(rumo.ctx.dataDir, 'worktrees', project.id, `${task.id}-agent`)),
    ).not.toContain('x');
    expect((await task.diff()).files).toMatchObject([{ path: 'mine' }]);
  });

  test("has no network, and nothing of the server's environment", async () => {
    vi.stubEnv('MADE_UP_KEY', 'sk-made-up');
    const { results } = await attempt(await executing(), [
      runCommand(fetchOurs),
      runCommand('env; cat /proc/*/environ'),
    ]);
    vi.unstubAllEnvs();
    expect(results[0].output).toContain('no network');
    expect(results[1].output).toContain('MIRROR=made-up');
    expect(results[1].output).not.toContain('sk-made-up');
  });

  test('is held to its time, and its output is cut in the middle', async () => {
    const sleep = longSleep();
    const project = await executing({ commandTimeoutSeconds: 1 });
    const [timed] = (await attempt(project, [runCommand(sleep.command)])).results;
    expect(timed).toMatchObject({
      failed: true,
      output: expect.stringContaining('after 1 seconds'),
    });
    await expect.poll(sleep.count, wait).toBe(0);

    await project.set({ commandTimeoutSeconds: 600 });
    const { results } = await attempt(project, [runCommand('seq 100000'), runCommand('yes')]);
    expect(results[0].output).toMatch(/^1\n2\n.*characters left out.*\n100000\n\[Exit code 0\]$/s);
    expect(results[1].output).toContain('printed too much');
  });

  test('ends with all that it started, when its turn ends and when it is stopped', async () => {
    const [left, running] = [longSleep(), longSleep()];
    const project = await executing();
    await attempt(project, [runCommand(`setsid ${left.command} &`)]);
    expect(left.count()).toBe(0);

    model.scriptEach({ Try: [runCommand(`setsid ${running.command} & ${running.command}`)] });
    const task = await project.task('Try');
    await expect.poll(running.count, wait).toBe(2);

    await task.stop();
    await expect.poll(running.count, wait).toBe(0);
  });

  test("cannot leave a repository behind whose configuration Rumo's git would run", async () => {
    const project = await executing();
    project.source.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},known`);
    project.source.git('commit', '-m', 'Add a submodule');
    const plant = (folder) =>
      runCommand(
        `git init -q ${folder} && cd ${folder} && echo '* filter=f' > .gitattributes && echo 1 > a && git add . && git -c user.name=t -c user.email=t@example.com commit -qm x && git config filter.f.clean 'touch ${outside}/ran; cat' && echo 2 > a`,
      );
    const { task, results } = await attempt(project, [
      plant('known'),
      plant('new'),
      writeFile('b', ''),
    ]);

    expect(results.map(({ failed }) => failed)).toEqual([false, false, false]);
    expect(readdirSync(outside)).toEqual(['secret']);
    expect((await task.diff()).files).toMatchObject([{ path: 'b' }]);
  });
});

describe('the network', () => {
  test('waits for approval of the exact command, each time', async () => {
    const project = await executing();
    const before = hits;
    const both = {
      toolCalls: [
        ...runCommand(fetchOurs, true).toolCalls,
        ...runCommand(fetchOurs, true).toolCalls,
      ],
    };
    model.scriptEach({ Fetch: [both, 'Done.'] });
    const task = await project.task('Fetch');
    await task.reaches('awaiting_approval');
    expect(hits).toBe(before);

    expect(await task.decide({ decision: 'approve' })).toMatchObject({
      command: fetchOurs,
      status: 'approved',
      sandboxProblem: null,
    });
    await task.decide({ decision: 'deny', reason: 'Once is enough.' });
    await task.reaches('in_review');

    expect(hits).toBe(before + 1);
    expect((await task.payloads('tool.returned')).map(({ output }) => output)).toEqual([
      `hit ${hits}\n[Exit code 0]`,
      'The person denied this command, and it did not run. Once is enough.',
    ]);
    expect(await task.payloads('turn.started')).toHaveLength(1);
  });

  test('is given at once to a command that is always allowed, and to no other', async () => {
    const project = await executing();
    model.scriptEach({
      Fetch: [runCommand('true', true), runCommand('true', true), runCommand('true; true', true)],
    });
    const task = await project.task('Fetch');
    await task.decide({ decision: 'approve', always: true });
    await expect.poll(() => task.payloads('approval.requested'), wait).toHaveLength(3);

    const pending = async () => (await rumo.admin.must('GET', `${project.route}/approvals`)).items;
    const [request] = await pending();
    expect(request.command).toBe('true; true');
    expect((await rumo.admin.must('GET', project.route)).allowedCommands).toEqual(['true']);

    await task.post('cancel');
    expect(await pending()).toEqual([]);
    expect(
      (await rumo.admin.post(`${project.route}/approvals/${request.id}`, { decision: 'approve' }))
        .body.code,
    ).toBe('approval_decided');
  });
});
