import { Sandbox } from '@rumo/sandbox';
import { scratchFolder, timersLeftBy, unrulyServer } from '@rumo/testing';
import { expect, test } from 'vitest';
import { ToolCaller } from './index.ts';

test('a call that got no answer leaves no timer behind, which would keep Rumo from ending', async () => {
  const sandbox = new Sandbox({ searchPath: process.env.PATH, paths: [], variables: {} });
  const caller = new ToolCaller(
    { ...unrulyServer(), url: null, secrets: {} },
    { sandbox, dataDir: scratchFolder('data'), home: scratchFolder('home') },
  );
  const left = await timersLeftBy(async () => {
    const { text } = await caller.call(
      'die',
      {},
      { seconds: 60, signal: new AbortController().signal },
    );
    expect(text).toContain('Lost my mind');
    await caller.close();
  });
  expect(left).toBe(0);
});
