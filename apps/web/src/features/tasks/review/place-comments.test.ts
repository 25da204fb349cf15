import { expect, test } from 'vitest';
import { placeComments, toRequest } from './place-comments.ts';

const on = (line, code) => ({ path: 'a.js', side: 'new', line, code, text: `About ${code}` });
const adding = (...lines) => [
  {
    path: 'a.js',
    patch: `@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`,
  },
];

test('a comment follows its code to the nearest line that holds it', () => {
  expect(placeComments([on(3, '}')], adding('}', 'a', 'b', '}')).placed).toEqual([on(4, '}')]);
});

test('two comments never share a line, where one would hide the other', () => {
  expect(placeComments([on(1, '}'), on(2, '}')], adding('}'))).toEqual({
    placed: [on(1, '}')],
    outdated: [on(2, '}')],
  });
});

test('a comment whose code has gone is still sent, with that code and no line number', () => {
  const comments = placeComments([on(1, 'gone()'), on(2, 'kept()')], adding('kept()'));
  expect(toRequest('Please', comments)).toEqual({
    text: 'Please\n\na.js\n> gone()\nAbout gone()',
    comments: [{ path: 'a.js', side: 'new', line: 1, text: 'About kept()' }],
  });
});
