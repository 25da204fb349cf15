import { expect, test } from 'vitest';
import { cutTokens, pairLines } from './pair-lines.ts';
import { parsePatch } from './parse-patch.ts';

const pair = (...rows) => pairLines(parsePatch(`@@ -1 +1 @@\n${rows.join('\n')}\n`)[0].lines);

test('an edited line stands beside what it became, past a line that was put before it', () => {
  expect(pair('-const hours = 36;', '+// Two days.', '+const hours = 48;')).toMatchObject([
    { old: undefined, new: { text: '// Two days.' } },
    { old: { old: 1 }, new: { new: 2 }, words: { old: [[14, 16]], new: [[14, 16]] } },
  ]);
});

test('a line that was replaced by another has no words marked', () => {
  const [only] = pair('-return fuel;', '+throw new Error(reason);');
  expect(only).toMatchObject({ old: { old: 1 }, new: { new: 1 } });
  expect(only.words).toBeUndefined();
});

test('changed words are cut out of the coloured tokens, and no text is lost', () => {
  const tokens = [{ text: 'let', className: 'keyword' }, { text: ' a = b' }];
  expect(cutTokens(tokens, [[2, 5]])).toEqual([
    [{ text: 'le', className: 'keyword' }],
    [{ text: 't', className: 'keyword' }, { text: ' a' }],
    [{ text: ' = b' }],
  ]);
});
