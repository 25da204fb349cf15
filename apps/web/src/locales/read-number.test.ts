import { expect, test } from 'vitest';
import { readNumber } from './read-number.ts';

test.each([
  ['1.000', 1, 1000],
  ['2,500', 2500, 2.5],
])('%j is %d in English and Chinese, and %d in Portuguese', (typed, withPoint, withComma) => {
  const read = ['en', 'zh-CN', 'pt-BR'].map((locale) => readNumber(typed, locale));
  expect(read).toEqual([withPoint, withPoint, withComma]);
});

test.each([
  ['1.000,00', 1000],
  ['1,000.50', 1000.5],
  ['1 000 000', 1e6],
  ['2.5', 2.5],
  ['2,50', 2.5],
  ['0.075', 0.075],
  ['0,075', 0.075],
  ['$2.50', 2.5],
  ['US$ 3', 3],
  ['.5 USD', 0.5],
  ['32k', 32_000],
  ['1,5M', 1.5e6],
  ['16.1k', 16_100],
  ['３２万', 320_000],
  ['0', 0],
  ['many', NaN],
  ['$', NaN],
  ['k', NaN],
  ['R$ 3', NaN],
  ['-3', NaN],
  ['1.2.3', NaN],
])('%j is %d in every language', (typed, value) => {
  for (const locale of ['en', 'pt-BR', 'zh-CN']) expect(readNumber(typed, locale)).toBe(value);
});
