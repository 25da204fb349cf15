import { expect, test } from 'vitest';
import { isSubfolder, repositoryName } from './repository-name.ts';

test.each([
  '/srv/tree/app',
  '/srv/code/old/blob/app/',
  '~/code/old/tree/app',
  'file:///srv/code/tree/app',
  'git@git.example:team/old/code/tree/app.git',
  'https://git.example/tree/app',
  'https://git.example/team/app/tree/main/src',
  'git.example/team/app/-/blob/main/a.ts',
])('the repository at %s is called app', (source) => {
  expect(repositoryName(source)).toBe('app');
});

test.each([
  ['/srv/requests/src', '/srv/requests', true],
  ['/srv/requests/requests', '/srv/requests', true],
  ['~/requests/src/requests/', '/home/me/requests', true],
  ['/srv/requests/requests', '/srv/requests/requests', false],
  ['"~/requests/.git/"', '/home/me/requests', false],
  ['/srv/my\\ app', '/srv/my app', false],
  ['https://app:token@git.example/team/app', 'https://git.example/team/app', false],
])('whether %s is a subfolder of %s', (typed, root, expected) => {
  expect(isSubfolder(typed, root)).toBe(expected);
});
