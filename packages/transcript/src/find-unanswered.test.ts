import { expect, test } from 'vitest';
import { findUnanswered, foldTranscript } from './index.ts';

const unansweredOf = (...turns) =>
  Object.fromEntries(
    findUnanswered(
      foldTranscript(
        turns.flatMap(([turnId, text, outcome]) => [
          { turnId, type: 'message.sent', payload: { text } },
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
  expect(unansweredOf(['a', 'One', 'failed'], ['b', 'One'])).toEqual({});
});
