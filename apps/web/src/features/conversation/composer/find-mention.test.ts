import { expect, test } from 'vitest';
import { findMention } from './find-mention.ts';

test.each([
  ['See #', { kind: 'session', query: '', start: 4 }],
  ['(#ideação', { kind: 'session', query: 'ideação', start: 1 }],
  ['看看＠src/灯', { kind: 'file', query: 'src/灯', start: 2 }],
  ['@packages/@scope', { kind: 'file', query: 'packages/@scope', start: 0 }],
])('%s is being completed', (text, mention) => {
  expect(findMention(`${text} and more`, text.length)).toEqual({ ...mention, end: text.length });
});

test.each(['me@example', 'C#', 'https://example.com/#top', '# Heading', '##', '#done '])(
  '%s is not',
  (text) => {
    expect(findMention(text, text.length)).toBeNull();
  },
);
