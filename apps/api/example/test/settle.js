import assert from 'node:assert/strict';
import { test } from 'node:test';
import { splitEvenly } from '../src/money.js';
import { settle } from '../src/settle.js';

void test('the odd cents go to the first shares', () => {
  assert.deepEqual(splitEvenly(100, 3), [34, 33, 33]);
});

void test('a chain of debts becomes one payment', () => {
  const expenses = [
    { paidBy: 'red', amount: '10', sharedBy: ['green'] },
    { paidBy: 'green', amount: '10', sharedBy: ['blue'] },
  ];
  assert.deepEqual(settle(expenses), [{ from: 'blue', to: 'red', cents: 1000 }]);
});
