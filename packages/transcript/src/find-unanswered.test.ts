import { expect, test } from 'vitest';
import { findUnanswered, foldTranscript } from './index.ts';

const unansweredOf = (...turns) =>
  Object.fromEntries(
    findUnanswered(
      foldTranscript(
        turns.flatMap(([turnId, text, outcome, retriedTurnId]) => [
          { turnId, type: 'message.sent', payload: { text, retriedTurnId } },
          ...(outcome ? [{ turnId, type: 'turn.ended', payload: { outcome } }] : []),
        ]),
      ),
    ),
  );

test('a message whose turn failed or was stopped is unanswered, whatever came behind it', () => {
  expect(
    unansweredOf(['a', 'One', 'failed'], ['b', 'Two', 'stopped'], ['c', 'Three', 'completed']),
  ).toEqual({ a: 'One', b: 'Two' });
});

test('a message that is being asked again is not unanswered', () => {
  expect(unansweredOf(['a', 'One', 'failed'], ['b', 'One', undefined, 'a'])).toEqual({});
});

test('the same words, said later about something else, leave a message unanswered', () => {
  expect(
    unansweredOf(['a', 'Yes', 'failed'], ['b', 'Yes', 'completed'], ['c', 'Yes', 'failed']),
  ).toEqual({ a: 'Yes', c: 'Yes' });
});
