import { existsSync, lstatSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { watchLogin } from './lend-login.ts';
import type { Preset } from './presets.ts';

// An agent has a home of its own, with copies of its configuration. Were it given the account's, it could
// leave a hook there that would run the next time a person used it outside the sandbox.

/** The path of a file in that home. The agent may have put a symlink on the way to it, and that is removed. */
async function safePath(home: string, name: string): Promise<string> {
  const parts = name.split('/');
  for (let depth = 1; depth <= parts.length; depth += 1) {
    const step = path.join(home, ...parts.slice(0, depth));
    const stats = lstatSync(step, { throwIfNoEntry: false });
    if (stats && !(depth === parts.length ? stats.isFile() : stats.isDirectory()))
      await rm(step, { recursive: true });
  }
  return path.join(home, name);
}

/** Copies these files of the account's into `home`. Gives the function that takes them away, once the agent has ended. */
export async function furnishHome(
  home: string,
  { configuration = [], login }: Partial<Pick<Preset, 'configuration' | 'login'>>,
  account = homedir(),
): Promise<() => Promise<void>> {
  const names = login ? [...configuration, login] : configuration;
  async function removeCopies(): Promise<void> {
    for (const name of names) await rm(await safePath(home, name), { force: true });
  }

  await mkdir(home, { recursive: true, mode: 0o700 });
  await removeCopies();
  let stopWatching: (() => Promise<void>) | undefined;
  for (const name of names.filter((each) => existsSync(path.join(account, each)))) {
    const [copy, content] = [
      path.join(home, name),
      await readFile(path.join(account, name), 'utf8'),
    ];
    await mkdir(path.dirname(copy), { recursive: true });
    await writeFile(copy, content, { mode: 0o600 });
    if (name === login) stopWatching = watchLogin({ agent: home, account }, name, content);
  }
  return async () => {
    await stopWatching?.();
    await removeCopies();
  };
}
