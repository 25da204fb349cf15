import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepLineEnds, withoutCarriageReturns } from './line-ends.ts';

const ends = fc.array(fc.constantFrom('\n', '\r\n'), { minLength: 1, maxLength: 12 });

test('whichever line is replaced, every other byte stays', () => {
  fc.assert(
    fc.property(ends, fc.nat(), fc.constantFrom('', 'last'), (lineEnds, pick, tail) => {
      const before = lineEnds.map((end, index) => `<${index}>${end}`).join('') + tail;
      const edit = (text) => text.replace(`<${pick % lineEnds.length}>`, 'new');
      expect(keepLineEnds(before, edit(withoutCarriageReturns(before)))).toBe(edit(before));
    }),
    { seed: 1 },
  );
});

test('an added line ends as the one before it does', () => {
  expect(keepLineEnds('a\nb\r\nc\n', 'a\nb\nnew\nc\n')).toBe('a\nb\r\nnew\r\nc\n');
});
