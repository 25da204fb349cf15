import { limits } from '@rumo/contract';
import { previewHandle } from '@rumo/testing';
import { afterEach, expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';
import { PreviewAddresses } from './addresses.ts';

const publicUrl = new URL('https://rumo.example');
const rumo = await startTestApi({ publicUrl, previewUrl: new URL('https://previews.example') });
afterEach(() => rumo.sql('TRUNCATE previews'));

async function previewsOfProject(count, previewCommand = 'serve') {
  const project = await rumo.project();
  await project.set({ previewCommand });
  await project.activate();
  const previews = [];
  for (const each of range(1, count))
    previews.push(previewHandle(rumo.admin, await project.workstream(`Site ${each}`)));
  return { project, previews };
}

const claim = async () => (await rumo.engine.must('POST', '/internal/previews/claim', {})).preview;
const renew = ({ fencingToken }) =>
  rumo.engine.post('/internal/previews/progress', {}, { 'Fencing-Token': fencingToken });

test('a preview needs a command, and a task that has files', async () => {
  const {
    project,
    previews: [preview],
  } = await previewsOfProject(1, '');
  expect(await preview.read()).toBeNull();
  expect(await rumo.admin.post(preview.route)).toMatchObject(refusal(409, 'no_preview_command'));
  const { route } = await project.task('Later');
  expect(await rumo.admin.post(`${route}/preview`)).toMatchObject(
    refusal(409, 'nothing_to_preview'),
  );
});

test('behind a proxy it has a name below the configured one, and with none configured it says so', async () => {
  const {
    previews: [preview],
  } = await previewsOfProject(1);
  expect((await preview.start()).url).toMatch(/^https:\/\/[\da-f-]{36}\.previews\.example\/$/);
  const { headers } = await preview.visit('/a', { headers: { Accept: 'text/html' } });
  expect(headers.location).toMatch(
    /^https:\/\/rumo\.example\/api\/previews\/.*\/enter\?path=%2Fa$/,
  );
  expect(() => new PreviewAddresses({ publicUrl }).urlOf('any', publicUrl.origin)).toThrow(
    'RUMO_PREVIEW_URL',
  );
});

test('one engine gets it however often it is started, until the command changes or it is stopped', async () => {
  const {
    project,
    previews: [preview],
  } = await previewsOfProject(1);
  await Promise.all([preview.start(), preview.start()]);
  const first = await claim();
  await preview.start();
  expect(await claim()).toBeNull();
  expect((await renew(first)).status).toBe(204);

  await project.set({ previewCommand: 'serve again' });
  await preview.start();
  const second = await claim();
  expect(second.command).toBe('serve again');
  expect(await renew(first)).toMatchObject(refusal(409, 'stale_run'));
  await preview.stop();
  expect(await renew(second)).toMatchObject(refusal(409, 'stale_run'));
  expect(await preview.read()).toMatchObject({ status: 'stopped', isLive: false });
});

test('one that no engine takes says so', async () => {
  const {
    previews: [preview],
  } = await previewsOfProject(1);
  await preview.start();
  await rumo.sql(`UPDATE previews SET lease_expires_at = now() - interval '1 second'`);
  expect((await preview.read()).status).toBe('no_engine');
  expect(await claim()).toBeNull();
});

test("a project makes room by ending its least used preview, and never another project's", async () => {
  const { previews } = await previewsOfProject(limits.previewsPerProject + 1);
  const [first, second, ...rest] = previews;
  for (const preview of [first, second, first, ...rest]) await preview.start();
  expect((await first.read()).isLive).toBe(true);
  expect((await second.read()).status).toBe('replaced');

  for (const _ of range(2, limits.previewsInAll / limits.previewsPerProject))
    for (const preview of (await previewsOfProject(limits.previewsPerProject)).previews)
      await preview.start();
  const {
    previews: [last],
  } = await previewsOfProject(1);
  expect(await rumo.admin.post(last.route)).toMatchObject(refusal(409, 'too_many_previews'));
});
