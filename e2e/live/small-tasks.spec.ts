import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { makeRepository, scratchFolder } from '@rumo/testing';
import { expect, testFresh as test } from '../support/fixtures.ts';
import { smallPackage, smallTasks, testOf } from './small-tasks.ts';

const {
  RUMO_LIVE_BASE_URL: baseUrl,
  RUMO_LIVE_API_KEY: apiKey = '',
  RUMO_LIVE_MODEL: model,
  RUMO_LIVE_TYPE: type = 'openai-compatible',
} = process.env;

function downloadPackage() {
  const folder = scratchFolder('package');
  const options = { cwd: folder, encoding: 'utf8' };
  const tarball = execFileSync('npm', ['pack', '--silent', smallPackage], options).trim();
  execFileSync('tar', ['-xzf', tarball], options);
  const unpacked = path.join(folder, 'package');
  return Object.fromEntries(
    readdirSync(unpacked).map((name) => [name, readFileSync(path.join(unpacked, name), 'utf8')]),
  );
}

for (const smallTask of smallTasks) {
  const { title, description } = smallTask;

  test(`a real model delivers "${title}"`, async ({ start }, testInfo) => {
    const source = makeRepository({
      files: { ...downloadPackage(), 'test.js': testOf(smallTask) },
    });
    const rumo = await start();
    await rumo.connect({ type, baseUrl, apiKey, model, silenceSeconds: 1200 });
    const project = await rumo.project({ name: 'ms', source: source.path });
    await project.set({ checkCommand: 'node test.js', maxTaskSteps: 16 });
    await project.activate();

    const task = await project.task(title, { description });
    await expect
      .poll(() => task.status(), { timeout: 30 * 60_000, intervals: [2000] })
      .not.toMatch(/queued|working/);
    writeFileSync(testInfo.outputPath('events.json'), JSON.stringify(await task.events(), null, 2));
    expect(await task.read()).toMatchObject({ status: 'in_review', check: { exitCode: 0 } });

    await task.merge();
    await task.reaches('merged');
    const { branch } = await project.deliver();

    // The delivered work must pass the test as it was written, whatever the agent did to that file.
    source.git('checkout', branch);
    source.write({ 'test.js': testOf(smallTask) });
    const verdict = spawnSync(process.execPath, ['test.js'], {
      cwd: source.path,
      encoding: 'utf8',
    });
    expect(verdict).toMatchObject({ status: 0, stderr: '' });
  });
}
