import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldTranscript } from './fold-transcript.ts';
import { indexOfEvent, layOutRows } from './lay-out-rows.ts';

const logOf = (types) =>
  types.map((type, index) => ({
    seq: index + 1,
    turnId: 'one',
    type,
    payload: { callId: String(index), name: 'search', text: 'Words' },
  }));
const rowsOf = (events, openedSeq = 0) => layOutRows(foldTranscript(events), openedSeq);

test('calls and reasoning share a row until a reply comes between them', () => {
  const rows = rowsOf(
    logOf([
      'message.sent',
      'tool.called',
      'agent.reasoned',
      'tool.called',
      'agent.replied',
      'tool.called',
      'turn.ended',
    ]),
  );
  expect(rows.map(({ type, steps }) => steps?.length ?? type)).toEqual([
    'single',
    3,
    'reply',
    1,
    'end',
  ]);
  expect([1, 3, 5, 7].map((seq) => indexOfEvent(rows, seq))).toEqual([0, 1, 2, 3]);
});

test('no row loses its key when earlier events are loaded or later ones arrive', () => {
  const parts = fc.array(fc.constantFrom('tool.called', 'agent.reasoned', 'agent.replied'), {
    minLength: 1,
  });
  fc.assert(
    fc.property(parts, parts, parts, (earlier, opened, later) => {
      const log = logOf([...earlier, ...opened, ...later]);
      const openedSeq = earlier.length + opened.length;
      const keysOf = (events) => rowsOf(events, openedSeq).map(({ key }) => key);
      expect(keysOf(log)).toEqual(
        expect.arrayContaining(keysOf(log.slice(earlier.length, openedSeq))),
      );
      expect(new Set(keysOf(log)).size).toBe(keysOf(log).length);
    }),
    { seed: 5 },
  );
});
