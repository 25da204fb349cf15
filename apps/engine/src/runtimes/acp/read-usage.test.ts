import { expect, test } from 'vitest';
import { readUsage } from './read-usage.ts';

test.each([
  ['apart from the rest', 10],
  ['within the rest', 100],
])('cached tokens that an agent counts %s are recorded within its input', (_how, inputTokens) => {
  const cached = { cachedReadTokens: 70, cachedWriteTokens: 20 };
  expect(
    readUsage({ usage: { inputTokens, outputTokens: 5, ...cached, totalTokens: 105 } }),
  ).toEqual({
    inputTokens: 100,
    outputTokens: 5,
    cachedInputTokens: 70,
    cacheWriteTokens: 20,
  });
});
