import { expect, test } from 'vitest';
import { findReferences, findSureReferences, mentionFile } from './references.ts';

test.each([
  ['See #A1B2C3D4, and (#a1b2c3d4).', ['a1b2c3d4'], []],
  ['请看#a1b2c3d4和@src/a.ts，谢谢', ['a1b2c3d4'], ['src/a.ts']],
  ['看看@a.ts和＠src/b.js里面，＃a1b2c3d4', ['a1b2c3d4'], ['a.ts', 'src/b.js']],
  ['As in https://rumo.example/s/a1b2c3d4?at=3', ['a1b2c3d4'], []],
  ['#a1b2c3d45 page#a1b2c3d4 me@example.com', [], []],
  ["Is @src/a.ts:12 like (@b.ts)? See @c.ts's end.", [], ['src/a.ts', 'b.ts', 'c.ts']],
])('%s', (text, tags, paths) => {
  expect(findReferences(text)).toEqual({ tags, paths });
});

test.each(['a.ts', 'my notes.md', 'app/(shop)/[id].tsx', 'odd.', 'v1.0说明.md', 'ação/说明.md'])(
  'a mention of %s is read back',
  (path) => {
    expect(findReferences(`Read ${mentionFile(path)}, please`).paths).toEqual([path]);
  },
);

test.each([
  ['@nope.txt, @"my notes", @../up and #a1b2c3d4', ['a1b2c3d4'], ['nope.txt', 'my notes', '../up']],
  ['Why @Override, @media and @types/node?', [], []],
  ['Is `@app.get` in @a.py?', [], ['a.py']],
  ['```py\n@app.get\ncolour = "#a1b2c3d4"\n```\nLike @a.py\n~~~\n@unclosed.fence', [], ['a.py']],
])('the sure references of %j', (text, tags, paths) => {
  expect(findSureReferences(text)).toEqual({ tags, paths });
});
