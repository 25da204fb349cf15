import { makeRepository } from '@rumo/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchFiles } from './search.ts';

const content = fc.string({
  unit: fc.constantFrom('a', 'b', 'A', 'B', ' ', '\n', 'é', '中'),
  maxLength: 12,
});
const names = ['one', 'two *', 'src/três', 'src/deep/four', 'srcs/five'];

test('plain text is found in just the lines where a pattern of the same text is', async () => {
  const repository = makeRepository();
  const clone = `${repository.path}/.git`;
  const property = fc.asyncProperty(
    fc.tuple(...names.map(() => content)),
    fc.constantFrom('a', 'B', 'ab'),
    fc.constantFrom('.', 'src', 'one'),
    async (texts, query, under) => {
      const commit = repository.commit(
        Object.fromEntries(names.map((name, index) => [name, texts[index]])),
      );
      expect(await searchFiles({ clone, commit }, { query, under })).toEqual(
        await searchFiles({ clone, commit }, { query, under, regex: true }),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
