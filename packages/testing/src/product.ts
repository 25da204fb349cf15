import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { eventually } from './eventually.ts';
import { scratchFolder } from './folders.ts';
import { bearer, httpClient } from './http.ts';
import { handOver, searchPathFor } from './ordinary-user.ts';
import { workspace } from './workspace.ts';

export const bin = fileURLToPath(new URL('../../../bin/rumo.js', import.meta.url));
export const adminToken = 'a-made-up-admin-token-of-32-characters';

/** Runs a `rumo` command, by default this checkout's, with a clean environment and a fresh home. */
export function spawnRumo(args, env = {}, command = bin, user = null) {
  const home = scratchFolder('home');
  const child = spawn(command, args, {
    env: { PATH: user ? searchPathFor(user) : process.env.PATH, HOME: home, ...env },
    ...(user && { ...user, cwd: handOver(user, home) }),
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'close').then(([code]) => ({ code, output }));

  return {
    pid: child.pid,
    exited,
    output: () => output,
    signal: (name) => child.kill(name),
    printed: (pattern) =>
      eventually(() => {
        if (child.exitCode !== null) throw new Error(`rumo ended early:\n${output}`);
        return pattern.exec(output);
      }, String(pattern)),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export async function startProduct({
  dataDir = preparedDataFolder(),
  port = 0,
  flags = [],
  env = {},
  command = bin,
  user,
} = {}) {
  const args = ['serve', '--data-dir', dataDir, '--port', String(port), ...flags];
  const running = spawnRumo(args, { RUMO_ADMIN_TOKEN: adminToken, ...env }, command, user);
  const [, url] = await running.printed(/running at (\S+)/);
  return {
    ...running,
    ...workspace(httpClient(url, bearer(adminToken))),
    url,
    dataDir,
    port: Number(new URL(url).port),
  };
}

const migratedFolder = () => path.join(process.env.RUMO_TEST_SCRATCH, 'migrated');

/** For a run's global set-up. A first start takes many times as long as a later one. */
export async function prepareDataFolders() {
  await (await startProduct({ dataDir: migratedFolder() })).stop();
}

/** A data folder with a copy of an embedded database: by default, one that has its tables and no rows. */
export function preparedDataFolder(database = path.join(migratedFolder(), 'database')) {
  const folder = scratchFolder('data');
  cpSync(database, path.join(folder, 'database'), { recursive: true });
  return folder;
}
