import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromPayloads, toPayloads } from './notifications.ts';

test('a message of any length arrives whole, in payloads that PostgreSQL takes and does not fold', () => {
  const text = fc
    .tuple(fc.string({ unit: 'binary', maxLength: 3 }), fc.nat(9000))
    .map(([unit, times]) => unit.repeat(times));
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), (texts) => {
      const sent = texts.map((from) => ({ from, changes: [] }));
      const arrived = [];
      const take = fromPayloads((message) => arrived.push(message));
      for (const payloads of sent.map(toPayloads)) {
        expect(new Set(payloads).size).toBe(payloads.length);
        for (const bytes of payloads.map((payload) => Buffer.from(payload))) {
          expect(bytes.length).toBeLessThan(8000);
          take(bytes.toString());
        }
      }
      expect(arrived).toEqual(sent);
    }),
    { seed: 1 },
  );
});
