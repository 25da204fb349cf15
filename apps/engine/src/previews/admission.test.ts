import { bearer, password, previewHandle, previewServer, visit } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, executing } = await startWithEngine({
  'server.cjs': previewServer,
  'index.html': 'Hello',
});

async function running() {
  const made = await executing({ previewCommand: 'node server.cjs' });
  const handle = previewHandle(rumo.admin, await made.workstream('Site'));
  await handle.start();
  return { project: made, preview: handle, url: (await handle.reaches('running')).url };
}
const [{ project, preview, url }, other] = await Promise.all([running(), running()]);

const asPage = { 'Sec-Fetch-Dest': 'document', 'Sec-Fetch-Site': 'cross-site' };
const cookieIn = ({ headers }) => headers['set-cookie'][0].split(';')[0];
const statusWith = async (headers, of = preview) => (await of.visit('/', { headers })).status;

/** Follows the redirects as a signed-in browser does, up to the one that Rumo answers with. */
async function askToEnter(person) {
  const signedIn = await rumo.anonymous.post('/auth/sign-in/email', {
    email: person.email,
    password,
  });
  const signIn = signedIn.headers.getSetCookie()[0].split(';')[0];
  const first = await preview.visit('/echo?a=1', { headers: asPage });
  const second = await visit(rumo.url, first.headers.location, { headers: { Cookie: signIn } });
  return { signIn, location: second.headers.location };
}

async function enter() {
  const person = await rumo.person({ project, role: 'viewer' });
  const { signIn, location } = await askToEnter(person);
  const arrival = await visit(rumo.url, location, { headers: asPage });
  expect(arrival.headers.location).toBe(`${url}echo?a=1`);
  return { person, signIn, Cookie: cookieIn(arrival) };
}

test('the address alone admits nobody, and an outsider gets no pass', async () => {
  const outsider = await rumo.person();
  expect(new URL(url).hostname).toMatch(/\.localhost$/);
  expect(await statusWith({})).toBe(401);
  expect(await statusWith(outsider.headers)).toBe(404);
  await expect(preview.openSocket({})).rejects.toThrow('401');
  expect((await askToEnter(outsider)).location).toMatch(/^\/projects\/.*\/preview\?path=/);
  expect((await preview.visit('/.rumo/arrive?pass=a.9999999999999.b')).status).toBe(403);
});

test("a pass opens one preview, and nothing of Rumo's", async () => {
  const { person, Cookie } = await enter();
  await rumo.admin.must('PUT', `${other.project.route}/members/${person.id}`, { role: 'viewer' });
  expect(await statusWith({ Cookie })).toBe(200);
  expect(await statusWith({ Cookie }, other.preview)).toBe(401);
  expect((await visit(rumo.url, `${rumo.url}/api/me`, { headers: { Cookie } })).status).toBe(401);
  expect(await preview.visit('/api/health', { headers: { Cookie } })).toMatchObject({
    status: 404,
    text: '',
  });
});

test("the app gets its own cookies, tokens and bodies, and never Rumo's", async () => {
  const { person, signIn, Cookie } = await enter();
  const echo = async (headers) =>
    JSON.parse((await preview.visit('/echo', { method: 'POST', headers, body: 'Sent' })).text);
  const cookies = { Cookie: `${signIn}; own=1; ${Cookie}` };

  expect(await echo({ ...cookies, ...bearer('its-own') })).toMatchObject({
    body: 'Sent',
    headers: { cookie: 'own=1', authorization: 'Bearer its-own', host: new URL(url).host },
  });
  expect((await echo({ ...cookies, ...person.headers })).headers.authorization).toBeUndefined();
  expect((await preview.openSocket(cookies)).greeting).toBe('Hello own=1');
});

test("it can set cookies only for itself, and none with Rumo's names, on a WebSocket too", async () => {
  for (const { headers } of [
    await preview.visit('/plant'),
    await preview.openSocket(rumo.admin.headers),
  ]) {
    expect(headers['set-cookie']).toEqual(['own=1; Path=/']);
    expect(headers['clear-site-data']).toBeUndefined();
  }
});

test('another page may link to it, and do nothing else with the pass that the browser sends along', async () => {
  const { Cookie } = await enter();
  const Origin = new URL(other.url).origin;
  expect(await statusWith({ Cookie, ...asPage })).toBe(200);
  expect(await statusWith({ Cookie, Origin })).toBe(403);
  expect(
    await statusWith({ Cookie, 'Sec-Fetch-Site': 'same-site', 'Sec-Fetch-Dest': 'script' }),
  ).toBe(403);
  await expect(preview.openSocket({ Cookie, Origin })).rejects.toThrow('403');
});

test('a member who is removed is refused at once, and their WebSocket is closed', async () => {
  const { person, Cookie } = await enter();
  const socket = await preview.openSocket({ Cookie, Origin: new URL(url).origin });
  await rumo.admin.must('DELETE', `${project.route}/members/${person.id}`);
  expect(await statusWith({ Cookie })).toBe(404);
  await socket.closed;
});

test('signing out ends the pass', async () => {
  const { signIn, Cookie } = await enter();
  await rumo.anonymous.must('POST', '/auth/sign-out', {}, { Cookie: signIn });
  expect(await statusWith({ Cookie })).toBe(401);
});
