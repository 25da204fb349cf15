import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { getPriority } from 'node:os';
import { longSleep, scratchFolder } from '@rumo/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findLimitMeans, Sandbox } from '../index.ts';
import { givenCgroup } from './given-cgroup.ts';

const sandbox = new Sandbox({ searchPath: process.env.PATH, paths: [], variables: {} });
const limits = { memoryMib: 150, processes: 50, diskMib: 10 };
const means = await findLimitMeans();
const wait = { timeout: 30_000 };

function newAccess(more = {}) {
  const folders = { folder: scratchFolder(), home: scratchFolder() };
  return { ...folders, canWrite: true, network: false, hidden: [], limits: { ...limits, ...more } };
}

const run = (command, access = newAccess(), isLoose = false) =>
  sandbox.run(command, access, { isLoose, timeoutSeconds: 60 });
const endedFor = (words) => ({ exitCode: null, output: expect.stringContaining(words) });
const hold = (mib) => `node -e "kept = Buffer.alloc(${mib} << 20, 1); setTimeout(() => {}, 60000)"`;
const write = (file, mib) => `head -c ${mib << 20} /dev/urandom > ${file}`;

describe.each([false, true])('with isLoose %s', (isLoose) => {
  test('the memory of all its processes counts together', async () => {
    const outcome = await run(`${hold(80)} & ${hold(80)}`, newAccess(), isLoose);
    expect(outcome).toMatchObject(endedFor('memory limit of 150 MiB'));
  });

  test('too many processes are all ended', async () => {
    const sleep = longSleep();
    const command = `for i in $(seq 60); do ${sleep.command} & done; wait`;
    expect(await run(command, newAccess(), isLoose)).toMatchObject(endedFor('limit of 50 proc'));
    await expect.poll(sleep.count, wait).toBe(0);
  });
});

test('files in /tmp and /dev/shm count as memory', async () => {
  const command = 'head -c 80M /dev/zero | tee /tmp/a > /dev/shm/b';
  expect(await run(command, newAccess({ diskMib: 1000 }))).toMatchObject(endedFor('memory limit'));
});

test('memory that is only reserved does not count, and what is shared counts once', async () => {
  const reserve = 'node -e "kept = new ArrayBuffer(2 ** 30); setTimeout(() => {}, 400)"';
  const share = `perl -e 'vec($kept, 40 << 20, 8) = 1; fork; fork; fork; select undef, undef, undef, 0.6'`;
  expect(await run(`${reserve} & ${share} && wait $!`)).toMatchObject({ exitCode: 0, output: '' });
});

test('past the disk limit a command may delete files, but not add more', async () => {
  const access = newAccess();
  const filled = await run(`${write('a', 6)}; ${write('b', 6)}; ${write('~/c', 6)}`, access);
  expect(filled).toMatchObject(endedFor('disk limit of 10 MiB'));
  expect(await run(`${write('d', 6)}; ${write('e', 6)}`, access)).toMatchObject(endedFor('disk'));
  // Writing that much makes Rumo count the files while they are still over the limit.
  const tidy = `${write('a', 0)}; sync; ${write('f', 3)}; rm f; echo tidied`;
  expect(await run(tidy, access)).toMatchObject({ exitCode: 0, output: 'tidied\n' });
  expect(await run(`rm -f a b d e ~/c; ${write('g', 6)}`, access)).toMatchObject({ exitCode: 0 });
  expect(await run(write('h', 6), access)).toMatchObject(endedFor('disk'));
});

test('one file stops at the disk limit, which a command cannot raise', async () => {
  const access = newAccess();
  const outcome = await run('ulimit -f unlimited; head -c 20M /dev/zero > big', access);
  expect(outcome).toMatchObject(endedFor('disk limit of 10 MiB'));
  expect(statSync(`${access.folder}/big`).size).toBe(10 << 20);
  // The system ends such a command with this code, and so does a test runner with 153 failures.
  expect(await run('exit 153')).toMatchObject({ exitCode: 153, output: '' });
});

test('a command gives way to the server, for processors and for memory', async () => {
  const score = '/proc/self/oom_score_adj';
  const { output } = await run(`(echo 0 > ${score}) 2>/dev/null; nice; cat ${score}`);
  expect(output).toBe(`${Math.min(19, getPriority() + 5)}\n1000\n`);
});

test.runIf(means === 'resource_limits')(
  'the kernel caps the processes of one sandbox',
  async () => {
    expect((await run('ulimit -u 101 2>/dev/null; ulimit -Hu')).output).toBe('100\n');
  },
);

// `cgroup.test.ts` runs this file again where it can, in a cgroup of its own.
describe.runIf(process.env.RUMO_TEST_IN_CGROUP)('in a delegated cgroup', () => {
  test('a sandbox has a cgroup, whose limits it cannot change, and which goes when it does', async () => {
    expect(means).toBe('cgroup');
    expect(readFileSync('/proc/self/cgroup', 'utf8')).toMatch(/\/server\n$/);
    const given = await givenCgroup();
    const sandboxes = () => readdirSync(given).filter((name) => name.startsWith('sandbox-'));
    await expect.poll(sandboxes, wait).toEqual([]);

    const shell = await sandbox.openShell(newAccess(), { isLoose: false });
    onTestFinished(() => shell.close());
    const raise = `unshare -UrCm sh -c 'mount -t cgroup2 none /tmp && echo max > /tmp/memory.max'`;
    expect((await shell.start(raise, {}).ended).exitCode).toBeGreaterThan(0);
    const folder = `${given}/${sandboxes()[0]}`;
    expect(readFileSync(`${folder}/memory.max`, 'utf8')).toBe(`${150 << 20}\n`);
    await shell.close();
    await expect.poll(() => existsSync(folder), wait).toBe(false);
  });
});
