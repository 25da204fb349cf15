import {
  eventually,
  longSleep,
  makeRepository,
  previewHandle,
  previewLeftovers,
  previewServer,
  spawnRumo,
  startProduct,
} from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';

test('a separate engine serves a preview, which leaves nothing when that engine is killed', async () => {
  const rumo = await startProduct({
    flags: ['--no-engine'],
    env: { RUMO_PREVIEW_URL: 'http://*.previews.example' },
  });
  const engine = spawnRumo(['engine', '--data-dir', rumo.dataDir, '--api-url', rumo.url]);
  onTestFinished(() => Promise.all([engine.stop(), rumo.stop()]));
  const sleep = longSleep();
  const source = makeRepository({ files: { 'server.cjs': previewServer, 'index.html': 'Hello' } });
  const project = await rumo.project({ source: source.path });
  await project.set({ previewCommand: `${sleep.command} & node server.cjs` });
  await project.activate();
  const preview = previewHandle(rumo.admin, await project.workstream('Site'));
  await preview.start();
  expect((await preview.reaches('running')).url).toMatch(/\.previews\.example\/$/);
  expect((await preview.visit('/')).text).toBe('Hello');

  await engine.stop('SIGKILL');
  await preview.reaches('interrupted');
  await eventually(() => previewLeftovers(rumo.dataDir, project.id).length === 0, 'no folder');
  expect(sleep.count()).toBe(0);
});
