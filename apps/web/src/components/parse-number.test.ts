import { expect, test } from 'vitest';
import { parseCount, parseMoney } from './parse-number.ts';

test.each([
  [' ', null],
  ['8,192', 8192],
  ['8.192', 8192],
  ['1 000 000', 1e6],
  ['32k', 32_000],
  ['1,5M', 1.5e6],
  ['2.5', -1],
  ['many', -1],
])('the count %j is %j', (typed, value) => {
  expect(parseCount(typed)).toBe(value);
});

test.each([
  ['', null],
  ['$2.50', 2.5],
  ['2,50', 2.5],
  ['0,075', 0.075],
  ['1,000', 1000],
  ['.5 USD', 0.5],
  ['$', -1],
  ['€3', -1],
])('the amount %j is %j', (typed, value) => {
  expect(parseMoney(typed)).toBe(value);
});
