import { randomBytes, randomUUID } from 'node:crypto';
import { limits } from '@rumo/contract';
import { download, makePdf, upload } from '@rumo/testing';
import { expect, test } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';
import { eraseUnsentAttachments } from './erase.ts';

const rumo = await startTestApi({ leaseMs: 600_000 });
const { admin } = rumo;
const project = await rumo.project();

const png = (size) =>
  Buffer.concat([Buffer.from('\x89PNG\r\n\x1A\n', 'latin1'), randomBytes(size)]);
const stored = async (name = 'a.txt', body = 'Text', of = project) =>
  (await upload(admin, of, name, body)).body;
const send = (session, ...attachments) =>
  admin.post(`${session.route}/messages`, {
    text: 'See',
    attachmentIds: attachments.map(({ id }) => id),
  });
const statusOf = async (attachment) => (await download(admin, project, attachment)).status;

test.each([
  ['image/png', png(700_000)],
  ['application/pdf', makePdf(['One'])],
  ['text/plain', Buffer.from('\uFEFFOlá\r\n', 'utf16le')],
  ['text/plain', Buffer.from('caf\xE9', 'latin1')],
  ['text/plain', Buffer.from('\x1B[31mFAIL\x1B[0m\n')],
  ['text/plain', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>')],
])('%s is known by its bytes, and comes back as it was sent', async (mediaType, bytes) => {
  const { body } = await upload(admin, project, 'page.html', bytes, {
    'Content-Type': 'application/x-www-form-urlencoded',
  });
  expect(body).toEqual({ id: body.id, name: 'page.html', mediaType, size: bytes.length });
  const { headers, bytes: back } = await download(admin, project, body);
  expect(back.equals(bytes)).toBe(true);
  expect(headers.get('Content-Type')).toMatch(mediaType);
  expect(headers.get('Content-Disposition')).toBe('attachment; filename="page.html"');
});

test('a name loses its folders and line breaks, and keeps its script and its quotes', async () => {
  const attachment = await stored('C:\\Users\\eu\\截图 "1"\r\n.txt');
  expect(attachment.name).toBe('截图 "1".txt');
  expect((await download(admin, project, attachment)).headers.get('Content-Disposition')).toContain(
    `filename*=UTF-8''${encodeURIComponent(attachment.name)}`,
  );
});

test('a file that is empty, of another kind, too large, in a form or from another site is refused', async () => {
  const tooLarge = Buffer.alloc(limits.attachmentBytes + 1, 'a');
  const form = new FormData();
  form.set('file', new Blob(['Text']));
  for (const [body, status, code, headers] of [
    ['', 400, 'file_empty'],
    ['PK\x03\x04\0\0', 415, 'file_unsupported'],
    [tooLarge, 413, 'file_too_large'],
    [new Blob([tooLarge]).stream(), 413, 'file_too_large'],
    [form, 415, 'unsupported_media_type'],
    ['Text', 403, 'foreign_origin', { Origin: 'http://other.example' }],
  ])
    expect(await upload(admin, project, 'a', body, headers)).toMatchObject(refusal(status, code));
});

test("another project's attachment can be neither sent nor downloaded", async () => {
  const foreign = await stored('a.txt', 'Text', await rumo.project());
  const session = await project.open('consultiva');
  expect(await send(session, foreign)).toMatchObject(
    refusal(400, 'invalid_request', 'attachmentIds'),
  );
  expect(await session.events()).toEqual([]);
  expect(await statusOf(foreign)).toBe(404);
});

test("an engine gets only what its run's conversation names, and only while it holds the run", async () => {
  const [own, other] = [await stored(), await stored()];
  const session = await project.open('consultiva');
  await send(session, own);
  const { fencingToken } = await rumo.claim();
  await send(await project.open('consultiva'), other);
  async function get({ id }, token) {
    const route = `/internal/sessions/${session.id}/attachments/${id}`;
    return (await rumo.engine.send('GET', route, undefined, { 'Fencing-Token': token })).status;
  }
  expect(await get(own, fencingToken)).toBe(200);
  expect(await get(other, fencingToken)).toBe(404);
  expect(await get(own, randomUUID())).toBe(409);
});

test('an attachment goes with the last session that uses it, and one that was never sent after some days', async () => {
  const [shared, old, recent] = [await stored(), await stored(), await stored()];
  const sessions = [await project.open('consultiva'), await project.open('consultiva')];
  for (const session of sessions) await send(session, shared);
  await rumo.sql(
    `UPDATE attachments SET created_at = now() - interval '8 days' WHERE id <> $1`,
    recent.id,
  );
  await eraseUnsentAttachments(rumo.ctx);
  expect([await statusOf(old), await statusOf(recent)]).toEqual([404, 200]);

  for (const session of sessions) {
    expect(await statusOf(shared)).toBe(200);
    await session.close();
    await admin.must('DELETE', session.route);
  }
  expect(await statusOf(shared)).toBe(404);
});

test('both exports hold the attachments', async () => {
  const picture = png(300_000);
  const sent = [await stored('shot.png', picture), await stored('run.log', 'It ```failed```')];
  const session = await project.open('consultiva');
  await send(session, ...sent);
  const exported = (format) => admin.must('GET', `${session.route}/export?format=${format}`);

  expect((await exported('json')).attachments).toEqual([
    { ...sent[0], base64: picture.toString('base64') },
    { ...sent[1], base64: btoa('It ```failed```') },
  ]);
  const markdown = await exported('markdown');
  expect(markdown).toContain('Attached: shot.png, run.log');
  expect(markdown).toContain(`![shot.png](data:image/png;base64,${picture.toString('base64')})`);
  expect(markdown).toContain('````\nIt ```failed```\n````');
});
