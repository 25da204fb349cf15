import { expect, test } from 'vitest';
import { plainText } from './plain-text.ts';

test('control sequences go, wherever the text is cut, and what is left only grows', () => {
  const text =
    'a\x1b[31mb\x1b]52;c;aGk=\x07c\x1b]8;;http://x\x1b\\d\x9b2Je\r\b\x1bc\tf\x1b]open\ng é';
  expect(plainText(text)).toBe('abcde\tf\ng é');
  for (let end = 0; end < text.length; end += 1)
    expect(plainText(text).startsWith(plainText(text.slice(0, end)))).toBe(true);
});
