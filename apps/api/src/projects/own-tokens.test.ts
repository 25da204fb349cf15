import { writeFileSync } from 'node:fs';
import { makeRepository, scratchFolder, serveRepository } from '@rumo/testing';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const person = await rumo.person();
const repository = makeRepository();
const served = await serveRepository(repository, { credentials: 'server:made-up' });
afterAll(() => served.close());

// The account that runs Rumo can reach the repository by itself, in both of the ways that git has.
const home = scratchFolder('home');
const ssh = `${home}/ssh`;
writeFileSync(`${home}/.netrc`, 'machine 127.0.0.1 login server password made-up\n');
writeFileSync(ssh, `#!/bin/sh\nexec git upload-pack '${repository.path}'\n`, { mode: 0o755 });
writeFileSync(`${home}/.gitconfig`, `[core]\nsshCommand = ${ssh}\n[ssh]\nvariant = simple\n`);
beforeEach(() => void vi.stubEnv('HOME', home));
afterEach(() => void vi.unstubAllEnvs());

const sources = [served.url, 'git@127.0.0.1:lantern.git'];
const adopt = (client, source) => client.post('/projects', { source });
const set = (ownTokensOnly) => rumo.admin.must('PATCH', '/installation', { ownTokensOnly });

test("in a new installation only an admin's projects use the server's keys, and others need a token of their own", async () => {
  expect(await rumo.admin.must('GET', '/installation')).toEqual({
    ownTokensOnly: true,
    isUndecided: false,
  });
  for (const source of sources) {
    expect(await adopt(person, source)).toMatchObject(
      refusal(422, 'repository_unavailable', 'source'),
    );
    expect((await adopt(rumo.admin, source)).status).toBe(201);
  }
  expect((await adopt(person, sources[1])).body.detail).toContain('only its own token');
  expect((await adopt(person, served.url.replace('//', '//server:made-up@'))).status).toBe(201);
});

test.each([0, 1])(
  'a project that was added while the setting was off loses the keys when it is turned on, by source %i',
  async (index) => {
    await set(false);
    const { body: project } = await adopt(person, sources[index]);
    const branches = async () =>
      (await person.must('GET', `/projects/${project.id}/branches`)).items.map(({ name }) => name);
    const branch = `after-${project.id}`;
    repository.git('branch', branch);

    await set(true);
    expect(await branches()).not.toContain(branch);
    await set(false);
    expect(await branches()).toContain(branch);
  },
);
