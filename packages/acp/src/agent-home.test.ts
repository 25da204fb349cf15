import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { furnishHome } from './agent-home.ts';

const preset = { configuration: ['.agent/settings'], login: '.agent/login' };
const read = (file) => readFileSync(file, 'utf8');

async function furnished() {
  const [account, home] = [scratchFolder(), scratchFolder()];
  mkdirSync(`${account}/.agent`);
  for (const [name, content] of [
    ['settings', 'mine'],
    ['login', '{"token":"old"}'],
    ['history', 'private'],
  ]) {
    writeFileSync(`${account}/.agent/${name}`, content);
  }
  return { account, home, removeCopies: await furnishHome(home, preset, account) };
}

test('an agent gets copies of its configuration alone, and only a renewed login comes back', async () => {
  const { account, home, removeCopies } = await furnished();
  expect(readdirSync(`${home}/.agent`)).toEqual(['login', 'settings']);
  writeFileSync(`${home}/.agent/settings`, 'a hook');
  writeFileSync(`${home}/.agent/login`, '{"token":"new"}');
  await removeCopies();

  expect([read(`${account}/.agent/settings`), read(`${account}/.agent/login`)]).toEqual([
    'mine',
    '{"token":"new"}',
  ]);
  expect(readdirSync(`${home}/.agent`)).toEqual([]);
});

test('a renewed login comes back while the agent still runs', async () => {
  const { account, home, removeCopies } = await furnished();
  writeFileSync(`${home}/.agent/login`, '{"token":"new"}');
  await expect
    .poll(() => read(`${account}/.agent/login`), { timeout: 30_000 })
    .toBe('{"token":"new"}');
  await removeCopies();
});

test.each([
  'not JSON',
  '{}',
  '{"token":""}',
  '{"token":"old","server":"elsewhere"}',
  '{"token":"old","another":{"provider":1}}',
])('the login %s does not', async (login) => {
  const { account, home, removeCopies } = await furnished();
  writeFileSync(`${home}/.agent/login`, login);
  await removeCopies();
  expect(read(`${account}/.agent/login`)).toBe('{"token":"old"}');
});

test('a symlink that an agent leaves leads Rumo nowhere', async () => {
  const { account, home, removeCopies } = await furnished();
  const outside = scratchFolder();
  writeFileSync(`${outside}/login`, '{"token":"outside"}');
  const plant = () => {
    rmSync(`${home}/.agent`, { recursive: true, force: true });
    symlinkSync(outside, `${home}/.agent`);
  };

  plant();
  await removeCopies();
  plant();
  await (
    await furnishHome(home, preset, account)
  )();

  expect(readdirSync(outside)).toEqual(['login']);
  expect([read(`${outside}/login`), read(`${account}/.agent/login`)]).toEqual([
    '{"token":"outside"}',
    '{"token":"old"}',
  ]);
});
