import { expect, test } from 'vitest';
import { foldTranscript, groupAttempts } from './index.ts';

const log = [
  ['one', 'message.sent', { text: 'First' }],
  ['two', 'turn.retried', { retriedTurnId: 'one' }],
  ['three', 'turn.retried', { retriedTurnId: 'two' }],
  ['four', 'message.sent', { text: 'Second' }],
].map(([turnId, type, payload], index) => ({ seq: index + 1, turnId, type, payload }));

test('a retry, and a retry of that, answer the question that was first put', () => {
  expect(groupAttempts(foldTranscript(log))).toMatchObject([
    { cause: { seq: 1 }, failed: [{ id: 'one' }, { id: 'two' }], latest: { id: 'three' } },
    { cause: { seq: 4 }, failed: [], latest: { id: 'four' } },
  ]);
});

test('retries of a question that is not loaded are left out', () => {
  expect(groupAttempts(foldTranscript(log.slice(1)))).toMatchObject([{ cause: { seq: 4 } }]);
});
