import { expect, test } from 'vitest';
import { Transcriber } from './transcriber.ts';

/** What is logged for one call. The updates below have the shapes that real agents send. */
async function rowOf(...updates) {
  const events = [];
  const writer = { write: async (event) => ({ seq: events.push(event) }) };
  const transcriber = new Transcriber({ writer, folder: '/f', tools: {}, beforeStep() {} });
  for (const update of updates)
    transcriber.hear({ sessionUpdate: 'tool_call_update', toolCallId: 'c', ...update });
  await transcriber.finish();
  const [called, returned] = events.map(({ payload }) => payload);
  return { input: called.input, output: returned?.output };
}

const begun = (kind, more = {}) => ({ kind, status: 'in_progress', ...more });
const done = (more = {}) => ({ status: 'completed', ...more });
const said = (text) => ({ type: 'content', content: { type: 'text', text } });
const diff = (path, oldText, newText) => ({ type: 'diff', path, oldText, newText });
const printed = (data) => ({ _meta: { terminal_output_delta: { data } } });
const edit = diff('/f/a.txt', 'one\ntwo\nthree\n', 'one\nTWO\nthree\n');
const editInput = { path: 'a.txt', oldText: 'two', newText: 'TWO' };

test('output that comes in pieces is joined, with the exit code', async () => {
  const failed = { status: 'failed', _meta: { terminal_exit: { exit_code: 3 } } };
  const row = await rowOf(begun('execute'), printed('a\n'), printed('b\n'), failed);
  expect(row.output).toBe('a\nb\n[Exit code 3]');
});

test.each([
  ['read', { ...printed('one\n'), rawOutput: { exit_code: 0 } }, 'one\n'],
  ['search', { rawOutput: { exit_code: 0 } }, ''],
  ['execute', { rawOutput: { stdout: 'a', stderr: 'b' } }, 'a\nb'],
  ['execute', { content: [said('a')], rawOutput: { output: 'a' } }, 'a'],
  ['execute', {}, ''],
  ['other', { rawOutput: { count: 1 } }, '{"count":1}'],
  ['read', { content: [] }, '[The agent did not report the result]'],
])('a call to %s that ends with %j shows %j', async (kind, ending, output) => {
  expect((await rowOf(begun(kind), done(ending))).output).toBe(output);
});

test('an edit shows the lines that changed, though its diff comes only at the end', async () => {
  const ending = done({ content: [edit], rawOutput: { fileDiff: 'Index: a.txt' } });
  expect(await rowOf(begun('edit'), ending)).toEqual({
    input: editInput,
    output: 'Changed a.txt.',
  });
});

test.each([
  [diff('a', '', 'new\n'), { content: 'new\n' }],
  [diff('a', '1\n2\n3\n4', '1\n2\nx\n3\n4'), { oldText: '2\n3', newText: '2\nx\n3' }],
  [diff('a', 'gone', ''), { oldText: 'gone', newText: '' }],
])('%j is shown as %j', async (change, input) => {
  const row = await rowOf(begun('edit'), done({ content: [change] }));
  expect(row.input).toEqual({ path: 'a', ...input });
});

test('a change that the call does not show is in its result', async () => {
  const content = [edit, diff('/f/b.txt', null, 'new\n')];
  expect(await rowOf(begun('edit', { content }), done({ content: [said('Done.')] }))).toEqual({
    input: editInput,
    output: 'Done.\nChanged b.txt:\n+ new',
  });
  expect((await rowOf(begun('execute'), done({ content: [edit] }))).output).toBe(
    'Changed a.txt:\n− two\n+ TWO',
  );
});

test('an edit that is cut short is logged with what it was to write', async () => {
  const row = await rowOf(begun('edit', { rawInput: { filePath: '/f/b.txt', content: 'new' } }));
  expect(row).toEqual({ input: { path: 'b.txt', content: 'new' }, output: undefined });
});
