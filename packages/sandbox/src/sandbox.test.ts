import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { longSleep, scratchFolder } from '@rumo/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { maxOutputCharacters, Sandbox, workspacePath } from './index.ts';

const settings = { searchPath: process.env.PATH, paths: [], variables: {} };
const sandbox = new Sandbox(settings);
const inside = { isLoose: false };

function newAccess() {
  const [folder, home] = [scratchFolder(), scratchFolder()];
  return { folder, home, canWrite: true, network: false, hidden: [] };
}

async function openShell(options = inside) {
  const shell = await sandbox.openShell(newAccess(), options);
  onTestFinished(() => shell.close());
  return shell;
}

describe.each([false, true])('a shell, with isLoose %s', (isLoose) => {
  test('gives each command its own output and exit code, and keeps what it left running until it closes', async () => {
    const [shell, sleep] = [await openShell({ isLoose }), longSleep()];
    expect(
      await shell.start(`${sleep.command} & echo a; echo b > /dev/stderr; exit 3`, {}).ended,
    ).toEqual({
      exitCode: 3,
      output: 'a\nb\n',
      reachedHosts: [],
      refusedHosts: [],
    });
    expect(await shell.start('kill -TERM $$', {}).ended).toMatchObject({ exitCode: 143 });
    await expect.poll(sleep.count).toBe(1);
    await shell.close();
    expect(shell.isOpen).toBe(false);
    await expect.poll(sleep.count).toBe(0);
  });

  test('ends one command by hand, by its time limit or by its signal, and goes on', async () => {
    const [shell, sleep, stop] = [await openShell({ isLoose }), longSleep(), new AbortController()];
    const byHand = shell.start(`echo first; ${sleep.command} & ${sleep.command}`, {});
    const bySignal = shell.start(sleep.command, { signal: stop.signal });
    await expect.poll(sleep.count, { timeout: 30_000 }).toBe(3);
    await expect.poll(byHand.takeOutput).toBe('first\n');
    expect(byHand.takeOutput()).toBe('');

    byHand.end();
    stop.abort(new Error('Stopped.'));
    expect(await byHand.ended).toMatchObject({ exitCode: null, output: 'first\n' });
    await expect(bySignal.ended).rejects.toThrow('Stopped.');
    expect(await shell.start(sleep.command, { timeoutSeconds: 0.1 }).ended).toMatchObject({
      exitCode: null,
      output: '\n[Ended by Rumo after 0.1 seconds.]',
    });
    await expect.poll(sleep.count).toBe(0);
    expect((await shell.start('echo more', {}).ended).output).toBe('more\n');
  });

  test('closes, says so and leaves nothing running when a command ends its supervisor', async () => {
    const [shell, sleep] = [await openShell({ isLoose }), longSleep()];
    const ended = { exitCode: null, output: expect.stringContaining('The sandbox has ended.') };
    expect(await shell.start(`kill -KILL $PPID; ${sleep.command}`, {}).ended).toMatchObject(ended);
    expect(shell.isOpen).toBe(false);
    expect(await shell.start('true', {}).ended).toMatchObject(ended);
    await expect.poll(sleep.count).toBe(0);
  });
});

test('a server that one command starts answers the next', async () => {
  const shell = await openShell();
  const serve = `http.createServer((_, out) => out.end('hello')).listen(3000, '127.0.0.1', () => console.log('up'))`;
  const server = shell.start(`node -e "${serve}" &`, {});
  await expect.poll(server.takeOutput, { timeout: 30_000 }).toBe('up\n');
  expect((await shell.start('curl -s 127.0.0.1:3000', {}).ended).output).toBe('hello');
});

test('the supervisor is not among the Node processes that an agent may look for and end', async () => {
  const shell = await openShell();
  expect(await shell.start('pgrep -x node', {}).ended).toMatchObject({ exitCode: 1, output: '' });
});

test('a command that cannot start says why, and the shell goes on', async () => {
  const shell = await openShell();
  for (const command of ['echo \0', `echo ${'x'.repeat(3_000_000)}`]) {
    expect(await shell.start(command, {}).ended).toMatchObject({
      exitCode: 126,
      output: expect.stringContaining('could not start'),
    });
  }
  expect(shell.isOpen).toBe(true);
});

test('the log file has the whole output, and neither it nor the excerpt has colour codes', async () => {
  const logFile = `${scratchFolder()}/logs/check.log`;
  const command = String.raw`printf '\033[3'; sleep 0.1; printf '1mred\033[0m [%s]\n' "$NO_COLOR"; seq 100000`;
  const { output } = await sandbox.run(command, newAccess(), { ...inside, logFile });
  const numbers = Array.from({ length: 100_000 }, (_, index) => `${index + 1}\n`).join('');
  expect(readFileSync(logFile, 'utf8')).toBe(`red []\n${numbers}`);
  expect(output).toMatch(/^red \[\]\n1\n.*characters left out.*\n100000\n$/s);
});

test('a command that prints too much is ended, with its log at the limit, and the shell goes on', async () => {
  const [shell, logFile] = [await openShell(), `${scratchFolder()}/log`];
  const notice = '\n[Ended by Rumo: it printed too much.]';
  const { exitCode, output } = await shell.start(`yes ${'y'.repeat(999)}`, { logFile }).ended;
  expect([exitCode, output.endsWith(notice), shell.isOpen]).toEqual([null, true, true]);
  expect(statSync(logFile).size).toBe(maxOutputCharacters + notice.length);
});

test('what holds the paths of one worktree works in a copy of it', async () => {
  const [first, second] = [newAccess(), newAccess()];
  await sandbox.run('echo "cat $PWD/a $HOME/b" > script', first, inside);
  cpSync(first.folder, second.folder, { recursive: true });
  const { output } = await sandbox.run('pwd | tee a; echo b > ~/b; sh script', second, inside);
  expect(output).toBe(`${workspacePath}\n${workspacePath}\nb\n`);
  expect(sandbox.hasFixedPaths).toBe(true);
});

test('what is read-only at its real path is read-only at the fixed one', async () => {
  const access = { ...newAccess(), clone: scratchFolder() };
  writeFileSync(`${access.folder}/.git`, 'kept');
  await sandbox.run('echo changed > .git; rm .git', access, inside);
  await sandbox.run('touch new', { ...access, canWrite: false }, inside);
  expect(readdirSync(access.folder)).toEqual(['.git']);
  expect(readFileSync(`${access.folder}/.git`, 'utf8')).toBe('kept');
});

test('there are no fixed paths where the data folder is under one of them', () => {
  const rumo = { dataDir: `${workspacePath}/data`, apiUrl: 'http://127.0.0.1:1' };
  expect(new Sandbox(settings, rumo).hasFixedPaths).toBe(false);
});

test.each([['tools/', 'tools'], ['share/../tools'], ['./tools//']])(
  'a folder is there however the PATH spells it: %s',
  async (...spellings) => {
    const root = scratchFolder();
    for (const name of ['tools', 'share']) mkdirSync(`${root}/${name}`);
    writeFileSync(`${root}/tools/greet`, '#!/bin/sh\necho hello', { mode: 0o755 });
    const searchPath = [...spellings.map((each) => `${root}/${each}`), process.env.PATH].join(':');
    const spelled = new Sandbox({ ...settings, searchPath });
    expect((await spelled.run('greet', newAccess(), inside)).output).toBe('hello\n');
  },
);

test('a confined program sees only the paths that it is given', async () => {
  const root = scratchFolder();
  for (const name of ['read', 'write', 'other']) {
    mkdirSync(`${root}/${name}`);
    writeFileSync(`${root}/${name}/file`, name);
  }
  const [program, ...args] = await sandbox.confine(
    [
      'sh',
      '-c',
      'cat ../*/file; touch new ../read/new; git init -q && git add file && git ls-files',
    ],
    {
      folder: `${root}/write`,
      readOnly: [`${root}/read`],
      writable: [`${root}/write`],
      hidden: [],
    },
  );
  expect(execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' })).toBe('readwritefile\n');
  expect(readdirSync(`${root}/read`)).toEqual(['file']);
});

test('where no sandbox works, a program is not confined and no path is fixed', async () => {
  const without = new Sandbox({ ...settings, searchPath: scratchFolder() });
  const nothing = { folder: '/', readOnly: [], writable: [], hidden: [] };
  expect(await without.confine(['git', 'status'], nothing)).toEqual(['git', 'status']);
  expect(without.hasFixedPaths).toBe(false);
});
