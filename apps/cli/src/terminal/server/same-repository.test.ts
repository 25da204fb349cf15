import { expect, test } from 'vitest';
import { isSameRepository } from './same-repository.ts';

test.each([
  ['git@example.com:team/lantern.git', true],
  ['example.com:/team/lantern', true],
  ['ssh://git@ssh.example.com:443/team/lantern.git', true],
  ['https://me:secret@WWW.Example.com/Team/Lantern.git/', true],
  ['git://example.com/team/lantern', true],
  ['https://example.com:8443/team/lantern', false],
  ['https://example.com/fork/lantern', false],
  ['https://example.org/team/lantern', false],
])('%s is https://example.com/team/lantern: %s', (remote, isSame) => {
  expect(isSameRepository(remote, 'https://example.com/team/lantern')).toBe(isSame);
});
