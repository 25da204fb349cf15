import { expect, test } from 'vitest';
import { rangeBetween } from './line-range.ts';
import { parsePatch } from './parse-patch.ts';

const [{ lines }] = parsePatch('@@ -10,4 +20,4 @@\n a\n-b\n-c\n+d\n+e\n f\n');
const at = (text) => lines.find((line) => line.text === text);

test.each([
  ['b', 'c', { side: 'old', startLine: 11, line: 12 }],
  ['c', 'a', { side: 'old', startLine: 10, line: 12 }],
  ['c', 'f', { side: 'old', line: 12 }],
  ['b', 'e', { side: 'new', startLine: 21, line: 22 }],
  ['f', 'a', { side: 'new', startLine: 20, line: 23 }],
])('the lines from %s to %s are numbered on one side', (from, to, range) => {
  expect(rangeBetween(lines, at(from), at(to))).toEqual(range);
});
