import { expect, test } from 'vitest';
import { issueNumberOf, locateForge, normalizeApiUrl, pullRequestNumberOf } from './addresses.ts';

test.for([
  ['github', 'https://github.com/a/b.git', 'https://api.github.com', 'a/b'],
  ['github', 'https://www.github.com/a/b/tree/main', 'https://api.github.com', 'a/b'],
  ['github', 'https://acme.ghe.com/a/b', 'https://api.acme.ghe.com', 'a/b'],
  ['github', 'https://me:key@git.test/a/b/', 'https://git.test/api/v3', 'a/b'],
  ['gitlab', 'https://git.test/a/b/c.git', 'https://git.test/api/v4', 'a/b/c'],
  ['gitlab', 'https://git.test/a/b/-/tree/main', 'https://git.test/api/v4', 'a/b'],
  ['gitea', 'http://git.test:3000/a/b.git', 'http://git.test:3000/api/v1', 'a/b'],
  ['gitea', 'https://git.test/tools/git/a/b', 'https://git.test/tools/git/api/v1', 'a/b'],
])('on %s, %s has its API at %s and is named %s', ([type, address, apiUrl, repository]) => {
  expect(locateForge(type, new URL(address))).toEqual({ apiUrl, repository });
});

test.for([
  ['github', 'github.com', 'https://api.github.com'],
  ['github', 'https://api.github.com/', 'https://api.github.com'],
  ['github', 'https://git.test/api/v3/', 'https://git.test/api/v3'],
  ['gitlab', ' https://Git.test/lab/ ', 'https://git.test/lab/api/v4'],
  ['gitea', 'http://git.test:3000/api', 'http://git.test:3000/api/v1'],
  ['gitea', 'ssh://git.test', null],
  ['gitea', 'https://me:key@git.test', null],
  ['gitea', 'my forge', null],
  ['gitea', '', null],
])('on %s, the typed address "%s" means %s', ([type, text, apiUrl]) => {
  expect(normalizeApiUrl(type, text)).toBe(apiUrl);
});

const github = { type: 'github', apiUrl: 'https://api.github.com', repository: 'Acme/lantern' };
const gitlab = { type: 'gitlab', apiUrl: 'https://git.test/api/v4', repository: 'a/b/c' };
const gitea = { type: 'gitea', apiUrl: 'http://git.test:3000/git/api/v1', repository: 'a/issues' };

test.for([
  ['https://GitHub.com/acme/Lantern/issues/12#issuecomment-3', 12, github],
  ['https://git.test/a/b/c/-/issues/12/', 12, gitlab],
  ['https://git.test/a/b/c/-/work_items/12?view=all', 12, gitlab],
  ['http://git.test:3000/git/a/issues/issues/12', 12, gitea],
  ['https://github.com/acme/lantern/pull/12', null, github],
  ['https://github.com/acme/lantern-two/issues/12', null, github],
  ['https://github.com.example.com/acme/lantern/issues/12', null, github],
  ['https://git.test/a/b/-/issues/12', null, gitlab],
  ['http://git.test/git/a/issues/issues/12', null, gitea],
  ['the seventh', null, github],
])('the issue of this repository that %s names is %s', ([url, number, forge]) => {
  expect(issueNumberOf(forge, url)).toBe(number);
});

test.each([
  ['https://git.test/acme/lantern/pull/12/files?w=1#top', 12],
  ['https://git.test/Acme/Lantern/pulls/12', 12],
  ['https://git.test/acme/lantern/-/merge_requests/12/diffs', 12],
  ['https://git.test/acme/other/pull/12', null],
  ['https://git.test/acme/lantern/issues/12', null],
])('the pull request of this repository that %s names is %s', (url, number) => {
  expect(pullRequestNumberOf(new URL('https://git.test/acme/lantern'), url)).toBe(number);
});
