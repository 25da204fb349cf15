import { existsSync, lstatSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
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

function readIfThere(file: string): Promise<string | null> {
  return existsSync(file) ? readFile(file, 'utf8') : Promise.resolve(null);
}

const jsonObject = z.record(z.string(), z.unknown());

/** Renewing a login changes its tokens. It adds no account or provider. */
function isRenewal(before: string, after: string): boolean {
  try {
    const known = jsonObject.parse(JSON.parse(before));
    return Object.entries(jsonObject.parse(JSON.parse(after))).every(
      ([key, value]) => key in known || typeof value !== 'object',
    );
  } catch {
    return false;
  }
}

/**
 * Copies the agent's configuration and login into `home`. Gives the function to call once it has ended,
 * which takes the login away again. A renewed one is handed back, as renewing voids the one before.
 */
export async function furnishHome(
  home: string,
  preset: Preset | undefined,
  accountHome = homedir(),
): Promise<() => Promise<void>> {
  await mkdir(home, { recursive: true, mode: 0o700 });
  if (!preset) return () => Promise.resolve();

  const names = [...preset.configuration, preset.login];
  const lent = new Map<string, string>();
  for (const name of names) {
    const [copy, content] = [
      await safePath(home, name),
      await readIfThere(path.join(accountHome, name)),
    ];
    await rm(copy, { force: true });
    if (content === null) continue;
    await mkdir(path.dirname(copy), { recursive: true });
    await writeFile(copy, content, { mode: 0o600 });
    lent.set(name, content);
  }

  return async () => {
    const original = path.join(accountHome, preset.login);
    const [before, after] = [
      lent.get(preset.login),
      await readIfThere(await safePath(home, preset.login)),
    ];
    if (
      before &&
      after &&
      after !== before &&
      isRenewal(before, after) &&
      (await readIfThere(original)) === before
    ) {
      await writeFile(original, after);
    }
    for (const name of names) await rm(await safePath(home, name), { force: true });
  };
}
