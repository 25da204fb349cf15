import { randomUUID } from 'node:crypto';
import { endpoints, fillPath, projectRoles } from '@rumo/contract';
import { httpClient, openSocket, password } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi({ publicUrl: new URL('http://rumo.example') });
const project = await rumo.project();
const session = await project.open('criativa');
const outsider = await rumo.person();
const members = {
  viewer: await rumo.person({ project, role: 'viewer' }),
  developer: await rumo.person({ project, role: 'developer' }),
};

const ids = { projectId: project.id, sessionId: session.id };
const call = (client, { method, path }) =>
  client.send(
    method,
    fillPath(path, (name) => ids[name] ?? randomUUID()),
  );
const nameOf = ({ method, path }) =>
  `${method} ${path.replace('/projects/:projectId', 'P').replace('P/sessions/:sessionId', 'S')}`;

/** The routes that answer this client with the given problem code. */
async function refusedWith(code, client, among = Object.values(endpoints)) {
  const answers = await Promise.all(among.map((endpoint) => call(client, endpoint)));
  return among.filter((_, index) => answers[index].body?.code === code).map(nameOf);
}

test('every route needs a credential, but for these', async () => {
  const guarded = await refusedWith('unauthenticated', rumo.anonymous);
  expect(
    Object.values(endpoints)
      .map(nameOf)
      .filter((name) => !guarded.includes(name)),
  ).toEqual([
    'GET /health',
    'GET /openapi.json',
    'GET /setup',
    'POST /setup',
    'POST /auth/sign-in/email',
  ]);
});

test("an admin's token opens no internal route, and the engine's opens nothing else", async () => {
  const internal = Object.values(endpoints).filter(({ path }) => path.startsWith('/internal/'));
  expect(await refusedWith('unauthenticated', rumo.admin, internal)).toEqual(internal.map(nameOf));
  expect(await rumo.engine.get('/projects')).toMatchObject(refusal(401, 'unauthenticated'));
});

test('only an admin manages accounts, connections and the installation', async () => {
  const managing = Object.values(endpoints).filter(({ path }) =>
    /^\/(users|connections|mcp-servers|engines|installation)(?!\/status)/.test(path),
  );
  expect(await refusedWith('forbidden', outsider, managing)).toEqual(managing.map(nameOf));
});

describe('in a project', () => {
  const scoped = Object.values(endpoints).filter(({ path }) => path.includes(':projectId'));

  test('every route checks a role, and answers a non-member 404', async () => {
    expect(scoped.filter(({ access }) => !projectRoles.includes(access))).toEqual([]);
    expect(await refusedWith('not_found', outsider, scoped)).toEqual(scoped.map(nameOf));
  });

  test('a viewer can read everything and change nothing', async () => {
    expect(await refusedWith('forbidden', members.viewer, scoped)).toEqual(
      scoped.filter(({ method }) => method !== 'GET').map(nameOf),
    );
  });

  test('a developer is refused only these', async () => {
    expect(await refusedWith('forbidden', members.developer, scoped)).toEqual([
      'PATCH P',
      'DELETE P',
      'PUT P/members/:userId',
      'DELETE P/members/:userId',
      'DELETE S',
      'POST P/execution/deliver',
      'POST P/workstreams/:workstreamId/deliver',
      'POST P/tasks/:taskId/ship',
      'PUT P/forge',
      'DELETE P/forge',
      'POST P/workstreams/:workstreamId/pull-request',
      'POST P/trial',
    ]);
  });

  test("a session cannot be reached through another project's path", async () => {
    const own = await outsider.must('POST', '/projects', { name: 'Mine' });
    expect(await outsider.get(`/projects/${own.id}/sessions/${session.id}/events`)).toMatchObject(
      refusal(404, 'not_found'),
    );
  });
});

describe('with a valid cookie', async () => {
  const signedIn = await rumo.anonymous.post('/auth/sign-in/email', {
    email: members.developer.email,
    password,
  });
  const Cookie = signedIn.headers.getSetCookie()[0].split(';')[0];
  const browser = httpClient(rumo.url, { Cookie });
  const open = (headers) =>
    browser.post(`${project.route}/sessions`, { kind: 'consultiva' }, headers);
  const statusWithHost = async (Host) =>
    (await browser.send('GET', '/me', undefined, { Host })).status;

  test.each([rumo.url, 'http://rumo.example'])(
    "Rumo's own origin %s is accepted",
    async (Origin) => {
      expect((await open({ Origin })).status).toBe(201);
      (await openSocket(browser, { Origin })).close();
    },
  );

  test.each(['http://other.example', 'http://127.0.0.1:1', 'null'])(
    'the origin %s is refused, on the socket too',
    async (Origin) => {
      expect(await open({ Origin })).toMatchObject(refusal(403, 'foreign_origin'));
      await expect(openSocket(browser, { Origin })).rejects.toThrow('403');
    },
  );

  test('a foreign Host is refused, on the socket too', async () => {
    expect(await statusWithHost('rumo.example')).toBe(200);
    expect(await statusWithHost('localhost.other.example')).toBe(403);
    await expect(openSocket(browser, { Host: 'other.example' })).rejects.toThrow('403');
  });

  test('a text/plain post is refused, even an empty one', async () => {
    const plain = { 'Content-Type': 'text/plain' };
    expect(await open(plain)).toMatchObject(refusal(415, 'unsupported_media_type'));
    expect(await browser.post(`${session.route}/close`, '', plain)).toMatchObject(
      refusal(415, 'unsupported_media_type'),
    );
  });
});
