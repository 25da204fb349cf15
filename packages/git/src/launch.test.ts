import { fork } from 'node:child_process';
import { longSleep } from '@rumo/testing';
import { expect, test } from 'vitest';
import { launch } from './launch.ts';

async function run(argv, { signal, ...more } = {}) {
  let stderr = '';
  const ended = await launch(
    { argv, env: { PATH: process.env.PATH }, input: '', maxBytes: 100, ...more },
    { signal, onStderr: (text) => (stderr += text) },
  );
  return { ...ended, stdout: ended.stdout.toString(), stderr };
}

test('a program gets its input, and its output and exit code come back', async () => {
  expect(await run(['sh', '-c', 'cat; echo no >&2; exit 3'], { input: 'ação' })).toEqual({
    exitCode: 3,
    stdout: 'ação',
    stderr: 'no\n',
    truncated: false,
  });
});

test('one that prints too much is ended, and its first bytes are kept', async () => {
  expect(await run(['yes'], { maxBytes: 4 })).toMatchObject({ stdout: 'y\ny\n', truncated: true });
});

test('one that cannot start says why', async () => {
  expect((await run(['/no/such/program'])).errorCode).toBe('ENOENT');
  expect((await run(['echo', '\0'])).stderr).toContain('null bytes');
});

test('a signal ends a program with all that it started', async () => {
  const [sleep, stop] = [longSleep(), new AbortController()];
  const ended = run(['sh', '-c', `${sleep.command} & ${sleep.command}`], { signal: stop.signal });
  await expect.poll(sleep.count, { timeout: 30_000 }).toBe(2);
  stop.abort();
  expect((await ended).exitCode).toBeUndefined();
  await expect.poll(sleep.count).toBe(0);
});

test('if the launcher dies, what it ran counts as killed, and another takes its place', async () => {
  expect((await run(['sh', '-c', 'kill -KILL $PPID'])).exitCode).toBeUndefined();
  expect((await run(['true'])).exitCode).toBe(0);
});

test('what it runs ends with Rumo', async () => {
  const sleep = longSleep();
  const launcher = fork(new URL('./launcher.js', import.meta.url), { execArgv: [] });
  const env = { PATH: process.env.PATH };
  launcher.send({ id: 1, argv: ['sh', '-c', sleep.command], env, input: '', maxBytes: 1 });
  await expect.poll(sleep.count, { timeout: 30_000 }).toBe(1);
  launcher.disconnect();
  await expect.poll(sleep.count, { timeout: 30_000 }).toBe(0);
});
