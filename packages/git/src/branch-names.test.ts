import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchForTitle, isBranchName } from './branch-names.ts';

test.each([
  ["Don't dim: the lamp!", [], 'rumo/dont-dim-the-lamp'],
  ['Correc\u0327a\u0303o da luz', [], 'rumo/correção-da-luz'],
  ['दीपक ठीक करें', [], 'rumo/दीपक-ठीक-करें'],
  ['🔥🔥', [], 'rumo/work'],
  ['Lamp', ['Rumo/Lamp', 'rumo/lamp-2/old'], 'rumo/lamp-3'],
  ['Lamp', ['rumo'], 'rumo-lamp'],
  ['word '.repeat(30), [], `rumo/${'word-'.repeat(9)}word`],
])('the title %j beside %j names the branch %s', (title, taken, name) => {
  expect(branchForTitle(title, taken)).toBe(name);
});

test('git takes the name that any title gives', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }),
      async (title) => {
        expect(await isBranchName(branchForTitle(title, []))).toBe(true);
      },
    ),
    { seed: 1, numRuns: 40 },
  ));
