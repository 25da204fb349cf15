import { constants } from 'node:fs';
import { readFile, realpath, rename, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isInside } from '@rumo/sandbox';
import pLimit from 'p-limit';

const lookEveryMs = 2000;
const maxLoginBytes = 1024 * 1024;
const renewable = /token|expir|refresh|^access$|^scopes?$/i;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Renewing a login changes its tokens and their dates. It removes nothing, and adds no account or provider. */
function isRenewal(before: unknown, after: unknown, key = ''): boolean {
  if (isObject(before) && isObject(after)) {
    return Object.keys({ ...before, ...after }).every((each) =>
      isRenewal(before[each], after[each], each),
    );
  }
  const isNewValue = renewable.test(key) && Boolean(after) && !isObject(before) && !isObject(after);
  return isNewValue || JSON.stringify(before) === JSON.stringify(after);
}

/** The agent may have made it a symlink, a pipe or anything else. */
async function readCopy(home: string, name: string): Promise<string> {
  const file = await realpath(path.join(home, name));
  if (!isInside(await realpath(home), file) || (await stat(file)).size > maxLoginBytes)
    throw new Error('This is no login');
  return readFile(file, { encoding: 'utf8', flag: constants.O_RDONLY | constants.O_NONBLOCK });
}

/**
 * Hands a login back to the account whenever the agent renews its copy, since that can void the one before.
 * Gives the function that looks a last time, and stops.
 */
export function watchLogin(
  homes: { agent: string; account: string },
  name: string,
  lent: string,
): () => Promise<void> {
  let known = lent;
  async function handBack(): Promise<void> {
    const renewed = await readCopy(homes.agent, name);
    if (renewed === known || !isRenewal(JSON.parse(known), JSON.parse(renewed))) return;
    const original = await realpath(path.join(homes.account, name));
    if ((await readFile(original, 'utf8')) !== known) return;
    await writeFile(`${original}.renewed`, renewed, { mode: 0o600 });
    await rename(`${original}.renewed`, original);
    known = renewed;
  }

  const inOrder = pLimit(1);
  // A copy that is missing or half written is no renewal.
  const look = (): Promise<void> => inOrder(handBack).catch(() => {});
  const timer = setInterval(() => void look(), lookEveryMs);
  return () => {
    clearInterval(timer);
    return look();
  };
}
