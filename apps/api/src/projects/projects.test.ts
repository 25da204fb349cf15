import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fingerprint, git, makeRepository, scratchFolder, serveRepository } from '@rumo/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const clones = path.join(rumo.ctx.dataDir, 'repositories');
const adopt = (source, client = admin) => client.post('/projects', { name: 'Adopted', source });

async function serve(repository, options?) {
  const server = await serveRepository(repository, options);
  onTestFinished(() => server.close());
  return server.url;
}

test('a provisioned project can be cloned, and its creator maintains it', async () => {
  const person = await rumo.person();
  const { status, body } = await person.post('/projects', { name: 'Nova ideia' });
  expect({ status, body }).toMatchObject({
    status: 201,
    body: { source: null, baseBranch: 'main', role: 'maintainer' },
  });

  const copy = scratchFolder();
  git(copy, 'clone', body.clonePath, '.');
  expect(readFileSync(path.join(copy, 'README.md'), 'utf8')).toBe('# Nova ideia\n');
  expect((await person.must('GET', '/projects')).items).toEqual([body]);
});

test('seeding, however often, makes one example, whose own tests pass', async () => {
  const before = readdirSync(clones).length;
  const seeded = await Promise.all(range(1, 4).map(() => admin.must('POST', '/seed')));
  expect(new Set(seeded.map(({ id }) => id)).size).toBe(1);
  expect(readdirSync(clones)).toHaveLength(before + 1);

  const copy = scratchFolder();
  git(copy, 'clone', seeded[0].clonePath, '.');
  expect(
    execFileSync(process.execPath, ['--test', '--test-reporter=tap'], {
      cwd: copy,
      encoding: 'utf8',
    }),
  ).toContain('# pass 2');
});

describe('adopting a path', () => {
  const repository = makeRepository({ branch: 'trunk', name: 'my lantern' });

  test.each([
    ['as it is', repository.path],
    ['in quotes', ` "${repository.path}" `],
    ['with a trailing slash', `'${repository.path}/'`],
    ['with an escaped space', repository.path.replace(' ', '\\ ')],
    ['to a subfolder', `${repository.path}/src`],
    ['to its .git', `${repository.path}/.git`],
    ['as a file URL', pathToFileURL(repository.path).href],
  ])('%s gives the same repository, on its own default branch', async (_form, source) => {
    expect(await adopt(source)).toMatchObject({
      status: 201,
      body: { source: repository.path, baseBranch: 'trunk' },
    });
  });

  test('without a name, a subfolder gives a project that is named for its repository', async () => {
    const { name } = await admin.must('POST', '/projects', { source: `${repository.path}/src` });
    expect(name).toBe('my lantern');
    expect(await admin.post('/projects', {})).toMatchObject(
      refusal(400, 'invalid_request', 'name'),
    );
  });

  test('is for admins, as a file URL too', async () => {
    const person = await rumo.person();
    for (const source of [repository.path, pathToFileURL(repository.path).href]) {
      expect(await adopt(source, person)).toMatchObject(refusal(403, 'forbidden'));
    }
  });

  test('leaves staged, unstaged and untracked work untouched and unseen, even when the project is deleted', async () => {
    const checkout = makeRepository();
    checkout.write({ 'staged.txt': 'staged' });
    checkout.git('add', 'staged.txt');
    checkout.write({ 'README.md': 'unstaged', '.env': 'SECRET=1' });
    const before = fingerprint(checkout.path);

    const project = await rumo.project({ source: checkout.path });
    await admin.must('GET', `${project.route}/branches`);
    expect(fingerprint(checkout.path)).toEqual(before);
    expect((await admin.must('GET', `${project.route}/file?path=README.md`)).text).toBe(
      '# Lantern\n',
    );
    expect(await admin.get(`${project.route}/file?path=.env`)).toMatchObject(
      refusal(404, 'not_found'),
    );

    expect((await admin.delete(project.route)).status).toBe(204);
    expect(fingerprint(checkout.path)).toEqual(before);
    expect(existsSync(path.join(clones, `${project.id}.git`))).toBe(false);
  });

  test.each([
    ['does not exist', () => path.join(scratchFolder(), 'missing'), 'There is no folder'],
    ['is no repository', () => scratchFolder(), 'There is no git repository'],
    ['is relative', () => 'code/lantern', 'Give the full path'],
    ['is an option', () => '--upload-pack=touch x', 'Give the full path'],
    [
      'has no commits',
      () => /in (.*)\/\.git/.exec(git(scratchFolder(), 'init'))[1],
      'commit first',
    ],
  ])('that %s says so, and leaves nothing behind', async (_fault, source, fix) => {
    const before = readdirSync(clones);
    const answer = await adopt(source());
    expect(answer).toMatchObject(refusal(422, 'repository_unavailable', 'source'));
    expect(answer.body.detail).toContain(fix);
    expect(readdirSync(clones)).toEqual(before);
  });

  test.runIf(process.getuid() === 0)(
    'that another user owns gives the command that fixes it',
    async () => {
      const foreign = makeRepository();
      execFileSync('chown', ['-R', 'nobody', foreign.path]);
      expect((await adopt(foreign.path)).body.detail).toContain(
        `git config --global --add safe.directory '${foreign.path}'`,
      );
    },
  );
});

describe('adopting a URL', () => {
  test('is open to any account', async () => {
    const source = await serve(makeRepository());
    expect(await adopt(source, await rumo.person())).toMatchObject({
      status: 201,
      body: { source },
    });
  });

  test('that needs a password says how to give one, then keeps it secret', async () => {
    const repository = makeRepository();
    const source = await serve(repository, { credentials: 'me:made/up@word' });
    expect((await adopt(source)).body.detail).toContain('needs a password');

    const { body } = await adopt(source.replace('//', '//me:made%2Fup%40word@'));
    expect(body.source).toBe(source);
    const config = readFileSync(path.join(clones, `${body.id}.git/config`), 'utf8');
    expect(JSON.stringify([body, config, await rumo.sql('SELECT * FROM projects')])).not.toContain(
      'made',
    );

    repository.git('branch', 'later');
    expect((await admin.must('GET', `/projects/${body.id}/branches`)).items).toContainEqual({
      name: 'later',
    });
  });

  test('whose token has been lost takes a new one, if that works', async () => {
    const repository = makeRepository();
    const source = await serve(repository, { credentials: 'me:made/up@word' });
    const { body } = await adopt(source.replace('//', '//me:made%2Fup%40word@'));
    const route = `/projects/${body.id}`;
    await rumo.sql('UPDATE projects SET sealed_credentials = NULL WHERE id = $1', body.id);

    expect(await admin.patch(route, { accessToken: 'wrong' })).toMatchObject(
      refusal(422, 'repository_unavailable', 'accessToken'),
    );
    const changed = await admin.must('PATCH', route, { accessToken: ' me:made/up@word\n' });
    expect(JSON.stringify(changed)).not.toContain('made');
    repository.git('branch', 'later');
    expect((await admin.must('GET', `${route}/branches`)).items).toContainEqual({ name: 'later' });
  });
});

test('the base branch can be changed to any branch that the source has by now', async () => {
  const repository = makeRepository();
  const project = await rumo.project({ source: repository.path });
  repository.git('switch', '-c', 'release/1');
  repository.commit({ 'README.md': 'Released' });

  expect(await admin.patch(project.route, { baseBranch: 'release' })).toMatchObject(
    refusal(400, 'invalid_request', 'baseBranch'),
  );
  await admin.must('PATCH', project.route, { baseBranch: 'release/1' });
  const read = async (query = '') =>
    (await admin.must('GET', `${project.route}/file?path=README.md${query}`)).text;
  expect([await read(), await read(`&commit=${repository.firstCommit}`)]).toEqual([
    'Released',
    '# Lantern\n',
  ]);
});

test('deleting the only copy of a repository takes force', async () => {
  const vanished = makeRepository();
  const projects = [await rumo.project(), await rumo.project({ source: vanished.path })];
  rmSync(vanished.path, { recursive: true });

  for (const project of projects) {
    await (await project.open('consultiva')).send('Hello');
    expect(await admin.delete(project.route)).toMatchObject(refusal(409, 'only_copy'));
    expect((await admin.delete(`${project.route}?force=true`)).status).toBe(204);
    expect(await admin.get(project.route)).toMatchObject(refusal(404, 'not_found'));
  }
});

test('a role takes effect at once, and the last maintainer who can sign in cannot step down', async () => {
  const project = await rumo.project();
  const maintainer = await rumo.person({ project, role: 'maintainer' });
  const disabled = await rumo.person({ project, role: 'maintainer' });
  await admin.must('PATCH', `/users/${disabled.id}`, { disabled: true });
  const other = await rumo.person();
  const member = (person) => `${project.route}/members/${person.id}`;
  expect(await maintainer.put(member(maintainer), { role: 'viewer' })).toMatchObject(
    refusal(409, 'last_maintainer'),
  );

  await maintainer.must('PUT', member(other), { role: 'maintainer' });
  await other.must('DELETE', member(maintainer));
  expect(await maintainer.get(project.route)).toMatchObject(refusal(404, 'not_found'));
  const { items } = await other.must('GET', `${project.route}/members`);
  expect(items.map(({ userId }) => userId).toSorted()).toEqual([other.id, disabled.id].toSorted());
});
