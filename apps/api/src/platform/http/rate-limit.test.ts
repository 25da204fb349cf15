import { expect, test } from 'vitest';
import { pace } from './rate-limit.ts';

test('one too many waits, behind those of other keys, and is not refused', async () => {
  const waitTurn = pace(2);
  const order = [];
  await Promise.all(['a', 'a', 'a', 'b'].map((key) => waitTurn(key).then(() => order.push(key))));
  expect(order).toEqual(['a', 'a', 'b', 'a']);
});
