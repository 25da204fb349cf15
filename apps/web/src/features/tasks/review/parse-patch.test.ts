import { expect, test } from 'vitest';
import { parsePatch } from './parse-patch.ts';

test('lines are numbered on the sides that have them, whatever they look like', () => {
  const patch =
    '@@ -3,2 +3,2 @@ f\n same\n--- old\n+@@ -1 +1 @@\n@@ -9 +9 @@\n-x\n+x\n\\ No newline at end of file\n';
  expect(parsePatch(patch).map(({ lines }) => lines)).toEqual([
    [
      { kind: 'kept', text: 'same', old: 3, new: 3 },
      { kind: 'removed', text: '-- old', old: 4 },
      { kind: 'added', text: '@@ -1 +1 @@', new: 4 },
    ],
    [
      { kind: 'removed', text: 'x', old: 9 },
      { kind: 'added', text: 'x', new: 9, lacksNewline: true },
    ],
  ]);
});
