import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { adminToken, bin, makeRepository, scratchFolder } from '@rumo/testing';
import { interleaved, repeat, report, timed } from './measure.ts';
import { test } from './subjects.ts';

test('`rumo sessions` takes at most 6 times as long as `node -e 0`', async ({ launch }) => {
  const rumo = await launch('embedded');
  const source = makeRepository();
  const project = await rumo.project({ source: source.path });
  await repeat(50, (index) => project.open('consultiva', `Question ${index}`));
  const env = {
    PATH: process.env.PATH,
    HOME: scratchFolder('home'),
    RUMO_URL: rumo.url,
    RUMO_TOKEN: adminToken,
  };
  const runNode = (args) => promisify(execFile)(process.execPath, args, { cwd: source.path, env });
  expect((await runNode([bin, 'sessions'])).stdout.match(/^#/gm)).toHaveLength(20);

  const [node, sessions] = await interleaved(
    21,
    [
      ['-e', '0'],
      [bin, 'sessions'],
    ],
    (args) => timed(() => runNode(args)),
  );
  report('Listing sessions, ms', { node, sessions, ratio: sessions / node });
  expect(sessions / node).toBeLessThanOrEqual(6);
});
