import { describe, expect, test } from 'vitest';
import { event, person, taskAfter } from '../../test/events.ts';
import { decideTask } from './decide-task.ts';

const commit = 'c'.repeat(40);
const checked = (exitCode, more = {}) =>
  event('task.checked', { commit, exitCode, logId: 'latest', ...more });
const times = (count, each) => Array.from({ length: count }, () => each);

const queued = [];
const working = [
  event('task.started'),
  event('task.committed', { baseCommit: 'base', commit, conflicts: [] }),
];
const asking = [...working, event('questions.asked', { questions: [{ question: 'Which?' }] })];
const checking = [...working, event('task.check_requested')];
const inReview = [...checking, checked(0), event('task.submitted')];
const merging = [...inReview, event('task.merge_requested', { commit }, person)];
const merged = [...merging, event('task.merged', { commit })];
const cancelled = [...working, event('task.cancelled', {}, person)];
const failing = (more) => [
  ...checking,
  checked(1, more),
  event('task.blocked', { code: 'check_failed' }),
];
const failingLikeBase = failing({ baseFails: true });
const mergingPast = [
  ...failingLikeBase,
  event('task.merge_requested', { commit, pastFailingCheck: true }, person),
];

/** The events that a command causes, a blocker by its code, or else the code of the refusal. */
function outcomeOf(given, command) {
  try {
    return decideTask(taskAfter(given), { actor: person, ...command }).map(({ type, payload }) =>
      type === 'task.blocked' ? `blocked: ${payload.code}` : type,
    );
  } catch (error) {
    return error.code ?? error;
  }
}

function givenWhenThen(cases) {
  test.each(cases)('%s', (_, given, command, then) => {
    expect(outcomeOf(given, command)).toEqual(then);
  });
}

describe('a person', () => {
  const [merge, check, stop, cancel, retry] = ['merge', 'check', 'stop', 'cancel', 'retry'].map(
    (type) => ({ type }),
  );
  const mergePast = { ...merge, pastFailingCheck: true };
  const message = { type: 'message', text: 'Go' };
  const answer = { type: 'answer', answers: ['This'] };
  const changes = { type: 'request_changes', review: { text: 'Shorter', comments: [] } };

  givenWhenThen([
    ['merges a task in review', inReview, merge, ['task.merge_requested']],
    ['cannot merge one at work', working, merge, 'not_in_review'],
    [
      'cannot merge a commit that is no longer the last',
      inReview,
      { ...merge, commit: 'old' },
      'review_outdated',
    ],
    ['merges once, however often they ask', merging, merge, []],
    [
      'merges past a check that the base fails too',
      failingLikeBase,
      mergePast,
      ['task.merge_requested'],
    ],
    ['does that only by saying so', failingLikeBase, merge, 'not_in_review'],
    ["cannot merge past the task's own failure", failing(), mergePast, 'not_in_review'],
    ['asks for changes in review', inReview, changes, ['task.changes_requested']],
    ['asks for changes to a blocked task', failing(), changes, ['task.changes_requested']],
    ['cannot ask for changes before review', checking, changes, 'not_in_review'],
    ['has a failed check run again', failing(), check, ['task.check_requested']],
    ['starts no second check beside the first', checking, check, []],
    ['cannot check what the agent is still changing', working, check, 'not_in_review'],
    ['stops a task that has not started', queued, stop, ['blocked: stopped']],
    ['stops a merge, which goes back to review', merging, stop, ['task.submitted']],
    ['stops a merge past a failure, which does not', mergingPast, stop, ['blocked: stopped']],
    ['has nothing to stop in review', inReview, stop, []],
    ['cancels a task in review', inReview, cancel, ['task.cancelled']],
    ['cancels once, however often they ask', cancelled, cancel, []],
    ['cannot cancel what is merged', merged, cancel, 'task_finished'],
    ['retries a cancelled task', cancelled, retry, ['task.retried']],
    ['cannot retry one at work', working, retry, 'nothing_to_retry'],
    ['writes to a task that is being merged', merging, message, ['message.sent']],
    ['cannot write to a cancelled one', cancelled, message, 'task_finished'],
    ["answers the agent's questions", asking, answer, ['questions.answered']],
    [
      'cannot answer them after a message',
      [...asking, event('message.sent', {}, person)],
      answer,
      'no_questions',
    ],
    [
      'can still answer them after an interruption',
      [...asking, event('task.retried')],
      answer,
      ['questions.answered'],
    ],
  ]);
});

describe('when a turn ends, the task', () => {
  const ends = (outcome, more = {}) => ({ type: 'end_turn', outcome, ...more });
  const interrupted = (count) => [...working, ...times(count, event('task.retried'))];

  givenWhenThen([
    ['is checked', working, ends('completed'), ['task.check_requested']],
    ['first hears a message that waits', working, ends('completed', { hasMoreToAnswer: true }), []],
    [
      'waits for the answers that it asked for',
      asking,
      ends('completed', { hasAsked: true }),
      ['blocked: question'],
    ],
    [
      'does not wait on the questions of an earlier turn',
      asking,
      ends('completed'),
      ['task.check_requested'],
    ],
    [
      'is blocked by a failure',
      working,
      ends('failed', { failure: { code: 'unreachable' } }),
      ['blocked: unreachable'],
    ],
    ['goes on after a third interruption', interrupted(2), ends('interrupted'), ['task.retried']],
    [
      'waits for a person after a fourth',
      interrupted(3),
      ends('interrupted'),
      ['blocked: interrupted'],
    ],
  ]);
});

describe('when a check or a merge ends, the task', () => {
  const passes = (autoMerge, isUntouched = false) => ({
    type: 'end_job',
    autoMerge,
    result: { outcome: 'passed', isUntouched },
  });
  const returns = (reason, more = {}) => ({
    type: 'end_job',
    result: { outcome: 'returned', reason, detail: '', ...more },
  });
  const passed = [...checking, checked(0)];
  const askedAgain = [...inReview, event('task.check_requested', {}, person)];
  const returned = event('task.returned', { reason: 'check_failed' });
  const failedAfter = (count) => [...checking, ...times(count, returned), checked(1)];
  const conflicts = returns('conflict', { rebased: { commit } });

  givenWhenThen([
    ['goes to review', passed, passes(false), ['task.submitted']],
    [
      'is merged, if the project merges by itself',
      passed,
      passes(true),
      ['task.submitted', 'task.merge_requested'],
    ],
    ['is not merged without a check', checking, passes(true), ['task.submitted']],
    ['is not merged with nothing changed', passed, passes(true, true), ['task.submitted']],
    [
      'is not merged after a check that a person asked for',
      [...askedAgain, checked(0)],
      passes(true),
      ['task.submitted'],
    ],
    [
      'goes back to its agent for a third failure',
      failedAfter(2),
      returns('check_failed'),
      ['task.returned'],
    ],
    ['is blocked by a fourth', failedAfter(3), returns('check_failed'), ['blocked: check_failed']],
    [
      'is blocked by a failure that its agent has seen',
      [...checking, checked(1), returned],
      returns('check_failed'),
      ['blocked: check_failed'],
    ],
    [
      'is blocked by a failure that a person asked to see',
      [...askedAgain, checked(1)],
      returns('check_failed'),
      ['blocked: check_failed'],
    ],
    [
      'always goes back for a conflict, with the merge',
      failedAfter(3),
      conflicts,
      ['task.committed', 'task.returned'],
    ],
  ]);

  test("says whether a failure is only its base's", () => {
    const blockerAfter = (check) =>
      decideTask(taskAfter([...askedAgain, check]), returns('check_failed'))[0].payload;
    expect(blockerAfter(checked(1, { baseFails: true })).isBaseAtFault).toBe(true);
    expect(
      blockerAfter(checked(1, { baseFails: true, newFailures: ['More'] })).isBaseAtFault,
    ).toBeUndefined();
  });
});
