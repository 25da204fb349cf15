import { expect, test } from 'vitest';
import { arrangeUsage, lastDays, scaleEnd } from './arrange-usage.ts';

const days = lastDays(3, new Date(2027, 0, 1, 23, 59));
const rows = [
  {
    day: '2026-12-30',
    kind: 'criativa',
    connectionId: 'a',
    inputTokens: 10,
    outputTokens: 1,
    cost: 2,
  },
  {
    day: '2027-01-01',
    kind: 'criativa',
    connectionId: 'b',
    inputTokens: 20,
    outputTokens: 2,
    cost: null,
  },
  {
    day: '2027-01-01',
    kind: 'consultiva',
    connectionId: 'a',
    inputTokens: 30,
    outputTokens: 3,
    cost: 4,
  },
];
const valuesBy = (measure, split) =>
  arrangeUsage(rows, { days, measure, split }).map(({ values }) => values);

test('every day has a value in every series, across the turn of a year', () => {
  expect(valuesBy('tokens', 'kind')).toEqual([
    [0, 0, 33],
    [11, 0, 22],
  ]);
});

test('a connection without prices has no series of cost', () => {
  expect(valuesBy('cost', 'connection')).toEqual([[2, 0, 4]]);
});

test('a scale ends at a round figure', () => {
  expect([1, 1050, 7100, 9001, 0.035].map(scaleEnd)).toEqual([1, 2000, 8000, 10_000, 0.04]);
});
