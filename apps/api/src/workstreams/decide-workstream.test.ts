import { expect, test } from 'vitest';
import { decideWorkstream } from './decide-workstream.ts';

const open = {
  id: 'w',
  title: 'Lights',
  isDefault: false,
  status: 'open',
  hasUnfinishedTasks: false,
  pullRequest: null,
};
const comment = (id, more = {}) => ({
  id,
  text: 'Why?',
  verdict: null,
  isResolved: false,
  ...more,
});
const pullRequest = (more = {}) => ({
  number: 1,
  url: 'u',
  state: 'open',
  comments: [],
  checks: [],
  ...more,
});

function outcome(given, command) {
  try {
    return decideWorkstream({ ...open, ...given }, command).map(({ type, payload }) =>
      [type, payload.count].filter(Boolean).join(' '),
    );
  } catch (error) {
    return error.code;
  }
}

test.each([
  [{}, 'abandon', ['workstream.abandoned']],
  [{ status: 'abandoned' }, 'abandon', []],
  [{ status: 'shipped' }, 'abandon', 'workstream_closed'],
  [{ isDefault: true }, 'abandon', 'default_workstream'],
  [{ status: 'abandoned' }, 'reopen', ['workstream.reopened']],
  [{}, 'reopen', []],
  [{ status: 'shipped' }, 'reopen', 'workstream_closed'],
  [{}, 'ship', ['workstream.shipped']],
  [{ hasUnfinishedTasks: true }, 'ship', []],
  [{ status: 'abandoned' }, 'ship', []],
  [{ isDefault: true }, 'ship', []],
])('given %j, %s gives %j', (given, type, expected) => {
  expect(outcome(given, { type })).toEqual(expected);
});

test('a pull request is news when it is opened, or its state changes, and not when it is read again', () => {
  const read = (before, now) =>
    outcome({ pullRequest: before }, { type: 'observe', pullRequest: now });
  const changed = ['workstream.pull_request_changed'];
  expect(read(null, pullRequest())).toEqual(changed);
  expect(read(pullRequest(), pullRequest({ state: 'closed', comments: [comment('a')] }))).toEqual(
    changed,
  );
  expect(read(pullRequest(), pullRequest({ title: 'Renamed' }))).toEqual([]);
});

test('only new comments that ask for something, and newly failed checks, count as feedback', () => {
  const before = pullRequest({
    comments: [comment('old')],
    checks: [{ id: 'ci', status: 'pending' }],
  });
  const now = pullRequest({
    comments: [
      comment('old'),
      comment('new'),
      comment('asks', { verdict: 'changes_requested', text: '' }),
      comment('approves', { verdict: 'approved' }),
      comment('resolved', { isResolved: true }),
    ],
    checks: [
      { id: 'ci', status: 'failed' },
      { id: 'lint', status: 'passed' },
    ],
  });
  expect(outcome({ pullRequest: before }, { type: 'observe', pullRequest: now })).toEqual([
    'workstream.feedback_arrived 3',
  ]);
});
