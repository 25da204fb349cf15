import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { scratchFolder } from './folders.ts';

const settings = ['user.name=Test', 'user.email=test@example.com', 'maintenance.auto=false'];

export function git(folder, ...args) {
  return execFileSync(
    'git',
    [...settings.flatMap((setting) => ['-c', setting]), '-C', folder, ...args],
    {
      env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
      encoding: 'utf8',
      stdio: 'pipe',
    },
  ).trim();
}

const defaultFiles = {
  'README.md': '# Lantern\n',
  'src/lantern.js': '// Keeps the light on.\nexport const fuelHours = 36;\n',
};

/** A real checkout with one commit. A file's value is its content, or `{ link }` for a symlink. */
export function makeRepository({ files = defaultFiles, branch = 'main', name = 'lantern' } = {}) {
  const folder = path.join(scratchFolder('source'), name);
  mkdirSync(folder);
  git(folder, 'init', `--initial-branch=${branch}`);

  function write(contents) {
    for (const [file, content] of Object.entries(contents)) {
      const target = path.join(folder, file);
      mkdirSync(path.dirname(target), { recursive: true });
      if (typeof content === 'string' || Buffer.isBuffer(content)) writeFileSync(target, content);
      else symlinkSync(content.link, target);
    }
  }

  function commit(contents, message = 'Change things') {
    write(contents);
    git(folder, 'add', '--all');
    git(folder, 'commit', '--allow-empty', '-m', message);
    return git(folder, 'rev-parse', 'HEAD');
  }

  return {
    path: folder,
    firstCommit: commit(files, 'Start'),
    write,
    commit,
    git: (...args) => git(folder, ...args),
  };
}

/** Serves a repository over HTTP on loopback, to those who give `credentials` if there are any. */
export async function serveRepository(repository, { credentials, beforeAnswer } = {}) {
  const server = createServer(async (request, response) => {
    if (credentials && request.headers.authorization !== `Basic ${btoa(credentials)}`) {
      response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="git"' }).end();
      return;
    }
    await beforeAnswer?.();
    repository.git('update-server-info');
    const file = path.join(
      repository.path,
      '.git',
      request.url.split('?')[0].replace('/lantern.git', ''),
    );
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/lantern.git`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** What tasks have left in Rumo's data folder: worktrees, as folders or as git knows them, and branches. */
export function leftovers(dataDir, projectId) {
  const clone = path.join(dataDir, 'repositories', `${projectId}.git`);
  const folders = [path.join(dataDir, 'worktrees', projectId), path.join(clone, 'worktrees')];
  const branches = git(clone, 'for-each-ref', '--format=%(refname)', 'refs/rumo/tasks').split('\n');
  return [
    ...folders.filter(existsSync).flatMap((folder) => readdirSync(folder)),
    ...branches.filter(Boolean),
  ];
}
