import { eventTypes } from '@rumo/contract';
import { awaitedBy } from '@rumo/transcript';
import { describe, expect, test } from 'vitest';
import { event, person, withSeqs } from '../../test/events.ts';
import { evolveSession, mayChangeSession, newSession } from './session-state.ts';

const given = (...events) => withSeqs(events).reduce(evolveSession, newSession);
const says = (text) => event('message.sent', { text }, person);
const ofTask = (taskId, taskEvent) => ({ ...taskEvent, taskId });

const [asks, proposes] = [event('questions.asked'), event('plan.proposed')];
const [answers, accepts] = [
  event('questions.answered', {}, person),
  event('plan.accepted', {}, person),
];

test.each([
  ['nothing at first', [], null],
  ['answers, once questions are asked', [asks], 'answers'],
  ['nothing, once they are answered', [asks, answers], null],
  ['nothing, once a message takes the place of the answers', [asks, says('Never mind')], null],
  ['a plan, whatever is said about it', [proposes, says('Thanks')], 'plan'],
  ['answers, before a plan', [proposes, asks], 'answers'],
  ['the plan again, once those are given', [proposes, asks, answers], 'plan'],
  ['nothing, once the plan is accepted', [proposes, accepts], null],
  ['a later plan', [proposes, accepts, proposes], 'plan'],
  ["answers, whatever is said to a task's agent", [asks, ofTask('a', says('Go on'))], 'answers'],
  ["nothing when a task's agent asks, since its task waits", [ofTask('a', asks)], null],
])('a conversation waits for %s', (_, events, awaited) => {
  expect(awaitedBy(given(...events))).toBe(awaited);
});

test('a newer plan takes the place of the open one', () => {
  expect(given(proposes, says('Smaller'), proposes).planSeq).toBe(3);
});

test('the first message is the first thing that a person said in the conversation, on one line', () => {
  const withoutText = event('ideation.started', {}, person);
  expect(given(withoutText, ofTask('a', says('To a task')))).toMatchObject({
    ideationStarted: true,
    firstMessage: null,
  });
  expect(given(withoutText, says(' One\n two '), says('Three')).firstMessage).toBe('One two');
  expect(given(event('promotion.copied', { text: 'Copied' })).firstMessage).toBe('Copied');
});

test('a session is closed until it is reopened', () => {
  expect(given(event('session.closed')).status).toBe('closed');
  expect(given(event('session.closed'), event('session.reopened')).status).toBe('active');
});

describe('the tasks that are blocked in a row', () => {
  const blocked = (taskId, code = 'unreachable', more = {}) =>
    ofTask(taskId, event('task.blocked', { code, ...more }));

  test.each([
    ['count once each', [blocked('a'), blocked('b'), blocked('a')], ['a', 'b']],
    ['start again when one passes', [blocked('a'), ofTask('b', event('task.submitted'))], []],
    ['start again when the breaker is reset', [blocked('a'), event('breaker.reset')], []],
    [
      'go on past a merge that a person stopped',
      [blocked('a'), ofTask('b', event('task.submitted', {}, person))],
      ['a'],
    ],
    [
      'leave out those that wait on a decision',
      ['stopped', 'question', 'dependency_cancelled'].map((code) => blocked(code, code)),
      [],
    ],
    [
      'leave out one that fails only as its base does',
      [blocked('a', 'check_failed', { isBaseAtFault: true })],
      [],
    ],
  ])('%s', (_, events, taskIds) => {
    expect(given(...events).blockedInARow).toEqual(taskIds);
  });
});

test('an event that the funnel does not fold changes nothing', () => {
  const session = given(
    asks,
    proposes,
    ofTask('a', event('task.blocked', { code: 'unreachable' })),
  );
  const others = eventTypes
    .map((type) => event(type, { text: 'Text' }, person))
    // A task's events always name their task.
    .flatMap((each) => [ofTask('a', each), ...(each.type.startsWith('task.') ? [] : [each])])
    .filter((each) => !mayChangeSession(each));
  for (const other of others) expect(evolveSession(session, other), other.type).toEqual(session);
});
