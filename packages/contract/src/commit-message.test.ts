import { expect, test } from 'vitest';
import { commitMessageOf, findCommitMessage } from './commit-message.ts';

test.each([
  ['Done.\n```commit\nAdd a lamp\n\nIt was dark.\n```', 'Add a lamp\n\nIt was dark.'],
  ['```Commit \r\nFirst\r\n```\r\nOr rather:\r\n```commit\r\n Second \r\n```\r\nBye.', 'Second'],
  ['````commit\nShow\n```\ncode\n```\n````', 'Show\n```\ncode\n```'],
  ['```commit\n\n```', undefined],
  ['```sh\ngit commit\n```', undefined],
])('the reply %j proposes %j', (reply, message) => {
  expect(findCommitMessage(reply)).toBe(message);
});

test('without a proposal the message is the title, but never the start of a prompt', () => {
  const typed = { message: null, title: 'pls fix', origin: 'request' };
  expect(commitMessageOf({ ...typed, origin: 'written', title: 'Add a lamp' }, ['a'])).toBe(
    'Add a lamp',
  );
  expect(commitMessageOf(typed, ['a', 'b'])).toBe('Update a and b');
  expect(commitMessageOf(typed, ['a', 'b', 'c'])).toBe('Update a and 2 other files');
});
