import { expect, test } from 'vitest';
import { z } from 'zod';
import { finishStep } from './take-step.ts';

test('reads that follow one another run together, and anything else runs alone and in its place', async () => {
  const happened = [];
  const tool = (effect) => ({
    effect,
    input: z.object({}),
    async run(seq) {
      happened.push(`start ${seq}`);
      await new Promise(setImmediate);
      happened.push(`end ${seq}`);
      return '';
    },
  });
  const calls = ['read', 'read', 'edit', 'read'].map((name, seq) => ({ name, seq, input: {} }));
  const job = { writer: { add() {}, store() {} }, signal: new AbortController().signal };
  await finishStep({ job }, { read: tool('read'), edit: tool('change') }, { calls });
  expect(happened.join()).toBe('start 0,start 1,end 0,end 1,start 2,end 2,start 3,end 3');
});
