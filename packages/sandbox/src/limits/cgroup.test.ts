import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { findLimitMeans } from '../index.ts';

const root = path.join(import.meta.dirname, '../../../..');
const inScope = [process.getuid() === 0 ? '--system' : '--user', '--scope', '--quiet'];
const delegated = [...inScope, '--property=Delegate=yes'];

function canBeGivenCgroup() {
  if (!existsSync('/run/systemd/system') || !existsSync('/sys/fs/cgroup/cgroup.controllers'))
    return false;
  const list = 'cat /sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)/cgroup.controllers';
  const { stdout } = spawnSync('systemd-run', [...delegated, 'sh', '-c', list]);
  return /memory.*pids/.test(String(stdout));
}

test('the cgroup that the tests run in was not given to Rumo, so it is left alone', async () => {
  expect(await findLimitMeans()).not.toBe('cgroup');
  expect(readFileSync('/proc/self/cgroup', 'utf8')).not.toMatch(/\/server$/m);
});

test('the limits hold in a cgroup that systemd has delegated', async ({ skip }) => {
  if (!canBeGivenCgroup()) {
    const reason = 'Skipped the limits in a cgroup: that needs systemd-run, and cgroup v2.';
    console.warn(reason);
    skip(reason);
  }
  // With threads, the tests run in the very process that is given the cgroup.
  const vitest = [`${root}/node_modules/vitest/vitest.mjs`, 'run', '--pool=threads', 'limits.test'];
  const { stdout } = await promisify(execFile)(
    'systemd-run',
    [...delegated, process.execPath, ...vitest, '--root', import.meta.dirname, '--config=false'],
    { env: { ...process.env, NO_COLOR: '1', RUMO_TEST_IN_CGROUP: '1' } },
  );
  expect(stdout).toMatch(/Test Files +1 passed/);
});
