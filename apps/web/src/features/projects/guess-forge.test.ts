import { expect, test } from 'vitest';
import { guessForge, hostOf } from './guess-forge.ts';

test.each([
  ['https://github.com/ana/lantern.git', 'github'],
  ['git@GitHub.example.com:ana/lantern.git', 'github'],
  ['https://acme.ghe.com/ana/lantern', 'github'],
  ['ssh://git@gitlab.example.com:2222/group/subgroup/github-tools.git', 'gitlab'],
  ['https://github@codeberg.org/ana/gitlab-tools', 'gitea'],
])('%s is taken to be on %s', (source, type) => {
  expect(guessForge(source)).toBe(type);
});

test.each(['/srv/github.com/lantern', '/srv/a:b', 'file:///srv/lantern', 'C:\\code\\lantern'])(
  'the folder %s has no host',
  (source) => {
    expect(hostOf(source)).toBeUndefined();
  },
);
