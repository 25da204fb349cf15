import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { parseSource } from './source.ts';

test.each([
  ['~/code/lantern/', `${homedir()}/code/lantern`],
  ['"~/my code"', `${homedir()}/my code`],
  ['“/srv/lantern”', '/srv/lantern'],
  ['file:/srv/my%20code', '/srv/my code'],
  ['file:///srv/100%', '/srv/100%'],
  ['git@git.example:team/lantern.git', 'git@git.example:team/lantern.git'],
  ['ssh://git@git.example:2222/lantern.git', 'ssh://git@git.example:2222/lantern.git'],
  ['git clone https://git.example/team/lantern.git', 'https://git.example/team/lantern.git'],
  ['git.example/team/lantern/', 'https://git.example/team/lantern'],
  ['https://git.example/team/lantern/tree/main/src?tab=readme', 'https://git.example/team/lantern'],
  [
    'https://git.example/group/team/lantern/-/blob/main/a.js',
    'https://git.example/group/team/lantern',
  ],
])('%j names %s', (pasted, location) => {
  expect(parseSource(pasted)).toEqual({ location, credentials: null });
});

test('a password is kept apart from the address', () => {
  expect(parseSource('https://me:made-up@git.example/lantern')).toEqual({
    location: 'https://git.example/lantern',
    credentials: 'me:made-up',
  });
});

test.each([
  'ext::sh -c id',
  'ext::id',
  '-oProxyCommand=id:x',
  'ftp://git.example/lantern',
  '../lantern',
  'file:///srv/a%00b',
])('%j is refused', (pasted) => {
  expect(() => parseSource(pasted)).toThrow(/path/);
});
