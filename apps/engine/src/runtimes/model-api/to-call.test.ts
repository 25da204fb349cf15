import { expect, test, vi } from 'vitest';
import { callTool } from '../../tools/call-tool.ts';
import { writeFileTool } from '../../tools/write-file.ts';
import { toCall } from './to-call.ts';

test('a call that is too long is not run, and the model is told that this is why', async () => {
  const input = { path: 'big.txt', content: 'x'.repeat(150_000) };
  const call = toCall({ callId: '1', name: 'write_file', input });
  const run = vi.fn();
  expect(await callTool({ write_file: { ...writeFileTool, run } }, { ...call, seq: 1 })).toEqual({
    failed: true,
    output: expect.stringContaining('over 150000 characters'),
  });
  expect(run).not.toHaveBeenCalled();
});
