import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { findGitea } from '../../../scripts/steps/gitea.js';
import { eventually } from './eventually.ts';
import { scratchFolder } from './folders.ts';
import { createGiteaRepository } from './gitea-repository.ts';
import { freePort, httpClient } from './http.ts';

export const hasGitea = Boolean(findGitea());

const password = 'made-up-password';

const settingsOf = (folder, port) => `
RUN_USER = ${userInfo().username}
WORK_PATH = ${folder}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[api]
; Pages are small, so that a client that reads only the first is found out.
MAX_RESPONSE_ITEMS = 3
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;

/** A real Gitea on loopback. `owner` owns its repositories, and `reviewer` may write to them. */
export async function startGitea() {
  const folder = scratchFolder('gitea');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = ['--config', path.join(folder, 'app.ini'), '--work-path', folder];
  writeFileSync(config[1], settingsOf(folder, port));
  // Each push starts Gitea anew for every hook, and collecting garbage is much of such a start.
  const collectLate = { GOGC: 'off', GOMEMLIMIT: '400MiB' };
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder, ...collectLate } };
  const command = (words) =>
    promisify(execFile)(findGitea(), [...config, ...words.split(' ')], options);

  let server;
  async function start() {
    server = spawn(findGitea(), [...config, 'web'], { ...options, stdio: 'ignore' });
    await eventually(() => {
      if (server.exitCode !== null) throw new Error(`Gitea ended with ${server.exitCode}`);
      return fetch(`${url}/api/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    }, 'Gitea');
  }
  async function stop() {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }

  const signIn = (name) =>
    httpClient(url, { Authorization: `Basic ${btoa(`${name}:${password}`)}` });

  /** By default it has the scopes that the manual asks for. */
  async function createToken(name, scopes = ['write:repository', 'read:issue']) {
    const request = { name: crypto.randomUUID(), scopes };
    const { id, sha1 } = await signIn(name).must('POST', `/v1/users/${name}/tokens`, request);
    const revoke = () => signIn(name).must('DELETE', `/v1/users/${name}/tokens/${id}`);
    return { token: sha1, revoke };
  }

  /** `api` may do all that the person may, and takes routes such as `/v1/user`. */
  async function createUser(name) {
    await signIn('root').must('POST', '/v1/admin/users', {
      username: name,
      email: `${name}@example.com`,
      password,
      must_change_password: false,
    });
    return { name, password, token: (await createToken(name)).token, api: signIn(name) };
  }

  await command('migrate');
  await command(
    `admin user create --admin --username root --email root@example.com --password ${password}`,
  );
  await start();
  const owner = await createUser('olga');
  const reviewer = await createUser('rui');

  return {
    url,
    owner,
    reviewer,
    createUser,
    createToken,
    createRepository: (more = {}) => createGiteaRepository({ url, owner, reviewer }, more),
    start,
    stop,
  };
}
