import { expect, test } from 'vitest';
import { addContext } from './add-context.ts';
import { parsePatch } from './parse-patch.ts';

const text = Array.from({ length: 30 }, (_, index) => `line ${index + 1}`);
const hunks = parsePatch(
  '@@ -7,6 +7,7 @@ light()\n line 7\n line 8\n line 9\n+line 10\n line 11\n line 12\n line 13\n',
);
const outline = (parts) =>
  parts.map(({ gap, lines }) =>
    gap ? `hidden ${gap.from}-${gap.to}` : `shown ${lines[0].new}-${lines.at(-1).new}`,
  );

test('until the file is read, all around the hunks is hidden, and its end is unknown', () => {
  expect(outline(addContext(hunks, undefined, []))).toEqual([
    'hidden 1-6',
    'shown 7-13',
    'hidden 14-Infinity',
  ]);
});

test('lines that are asked for are shown once each, numbered on both sides', () => {
  const wanted = [
    { from: 20, to: 22 },
    { from: -2, to: 9 },
    { from: 21, to: 24 },
  ];
  const parts = addContext(hunks, text, wanted);
  expect(outline(parts)).toEqual([
    'shown 1-6',
    'shown 7-13',
    'hidden 14-19',
    'shown 20-24',
    'hidden 25-30',
  ]);
  expect(parts[3]).toHaveProperty('lines.0', { kind: 'kept', text: 'line 20', old: 19, new: 20 });
});

test('nothing is offered after a hunk that ends the file', () => {
  const atEnd = parsePatch('@@ -1,2 +1,2 @@\n a\n-b\n+c\n');
  expect(outline(addContext(atEnd, undefined, []))).toEqual(['shown 1-2']);
});
