import { expect, test } from 'vitest';
import { parsePatch } from './parse-patch.ts';
import { anchorOf, placeComments, toRequest } from './place-comments.ts';

const adding = (...lines) => ({
  commit: 'later',
  files: [
    {
      path: 'a.js',
      patch: `@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`,
    },
  ],
});

const commentsOn = (lines, ...numbers) => {
  const [hunk] = parsePatch(adding(...lines).files[0].patch);
  return numbers.map((number) => ({
    path: 'a.js',
    ...anchorOf(hunk.lines, hunk.lines[number - 1]),
    text: `About ${lines[number - 1]}`,
  }));
};

test.each([
  ['stays on the only line of a file', ['a'], 1, ['a'], 1],
  [
    'follows its code past a nearer line that looks the same',
    ['a', '}'],
    2,
    ['b', '}', 'a', '}'],
    4,
  ],
  ['keeps its line when one neighbour changes', ['a', 'b', 'c'], 2, ['x', 'y', 'b', 'c'], 3],
  [
    'on a brace does not jump to other code',
    ['a', '}', '', 'b'],
    2,
    ['x', '}', '', 'y'],
    undefined,
  ],
  ['on a blank line does not jump to other code', ['a', ''], 2, ['x', 'y', ''], undefined],
])('a comment %s', (_name, before, line, after, expected) => {
  const { placed, outdated } = placeComments(commentsOn(before, line), adding(...after));
  expect(placed[0]?.line).toBe(expected);
  expect(outdated).toHaveLength(expected ? 0 : 1);
});

test('two comments never share a line, where one would hide the other', () => {
  expect(placeComments(commentsOn(['a', '}', '}'], 2, 3), adding('a', '}'))).toMatchObject({
    placed: [{ line: 2 }],
    outdated: [{ line: 3 }],
  });
});

test('a comment whose code has gone is still sent, with that code and no line number', () => {
  const written = commentsOn(['gone()', 'kept()', 'end()'], 1, 2);
  expect(toRequest('Please', placeComments(written, adding('kept()', 'end()')))).toEqual({
    text: 'Please\n\na.js\n> gone()\nAbout gone()',
    comments: [{ path: 'a.js', side: 'new', line: 1, text: 'About kept()' }],
  });
});

test('a range grows with the lines that are put into it, and is outdated without its first line', () => {
  const [last] = commentsOn(['start()', 'b', 'end()'], 3);
  const range = [{ ...last, startLine: 1, startCode: 'start()' }];
  expect(placeComments(range, adding('x', 'start()', 'more()', 'b', 'end()')).placed).toMatchObject(
    [{ startLine: 2, line: 5 }],
  );
  expect(toRequest('', placeComments(range, adding('x', 'b', 'end()'))).text).toBe(
    'a.js\n> start()\n> …\n> end()\nAbout end()',
  );
});

test('a comment outside the hunks follows its line through the whole file', () => {
  const texts = new Map([['a.js', ['new()', 'a', 'b']]]);
  expect(placeComments(commentsOn(['a', 'b'], 2), adding('new()'), texts).placed).toMatchObject([
    { line: 3, commit: 'later' },
  ]);
});
