import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { readAddress, type ServerAddress } from '../../server-file.ts';
import { CommandError } from '../exit-codes.ts';

export const loginFile = path.join(envPaths('rumo', { suffix: '' }).config, 'login.json');

export function readLogin(): ServerAddress | null {
  const stats = statSync(loginFile, { throwIfNoEntry: false });
  if (!stats) return null;
  if (stats.mode & 0o077) {
    throw new CommandError(
      'notReady',
      `Other users can read your saved login. Run: chmod 600 "${loginFile}"`,
    );
  }
  const login = readAddress(loginFile);
  if (login) return login;
  throw new CommandError(
    'notReady',
    `${loginFile} cannot be read. Run "rumo login URL" again, or "rumo logout".`,
  );
}

/** It is written under another name first, so that it never has an older file's permissions. */
export function saveLogin(login: ServerAddress): void {
  const draft = `${loginFile}.${randomUUID()}`;
  try {
    mkdirSync(path.dirname(loginFile), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${JSON.stringify(login)}\n`, { mode: 0o600, flag: 'wx' });
    renameSync(draft, loginFile);
  } catch (error) {
    throw new CommandError('failed', `The login could not be saved. (${(error as Error).message})`);
  }
}

export function forgetLogin(): void {
  rmSync(loginFile, { force: true });
}
