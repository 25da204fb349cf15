import { expect, test } from 'vitest';
import { foldTranscript } from './fold-transcript.ts';

const log = [
  ['one', 'message.sent', { text: 'First' }],
  ['one', 'tool.called', { callId: 'c', name: 'search', input: {} }],
  ['two', 'message.sent', { text: 'Sent meanwhile' }],
  [null, 'note.added', { text: 'A note' }],
  ['one', 'tool.returned', { callId: 'c', output: 'found', failed: false }],
  ['one', 'usage.recorded', { inputTokens: 10, outputTokens: 1 }],
  ['one', 'agent.replied', { text: 'Answer' }],
  ['one', 'usage.recorded', { inputTokens: 20, outputTokens: 2 }],
  ['one', 'turn.ended', { outcome: 'completed' }],
].map(([turnId, type, payload], index) => ({ seq: index + 1, turnId, type, payload }));

test('a turn holds its own calls, results, reply and usage, ahead of what was sent meanwhile', () => {
  expect(foldTranscript(log)).toMatchObject([
    {
      id: 'one',
      parts: [
        { call: { name: 'search' }, result: { output: 'found' } },
        { payload: { text: 'Answer' } },
      ],
      usage: { inputTokens: 30, outputTokens: 3 },
      end: { outcome: 'completed' },
    },
    { id: 'two', parts: [] },
    { type: 'note.added' },
  ]);
});

test('a turn that began before the loaded events still comes first', () => {
  expect(foldTranscript(log.slice(2)).map((entry) => entry.id ?? entry.type)).toEqual([
    'one',
    'two',
    'note.added',
  ]);
});
