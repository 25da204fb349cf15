import { expect, test } from 'vitest';
import { Replay } from './replay.ts';

const chunk = (sessionUpdate, text) => ({ sessionUpdate, content: { type: 'text', text } });
const prompt = chunk('user_message_chunk', 'Which colour?');
const said = (text) => chunk('agent_message_chunk', text);
const long = 'Blue 🔵 it is. '.repeat(200);

function replayOf(updates) {
  const replay = new Replay();
  for (const update of updates) replay.hear(update);
  return replay;
}

test.each([
  ['other words before it', [prompt, said('Let me look.'), said('Blue.')], 'Blue.'],
  ['other white space', [prompt, said('Bl'), said('ue,\r\nit is.\n')], ' Blue,\nit is.'],
  ['a character cut in two', [prompt, said(long.slice(0, 6)), said(long.slice(6))], long],
  ['a character that the log cannot hold', [prompt, said('Bl\0ue.')], 'Bl\uFFFDue.'],
  ['a notice left out', [prompt, said('Red.'), prompt, said('Blue.')], 'Unknown model.\n\nBlue.'],
])('a replay reaches the reply, with %s', (_what, updates, reply) => {
  expect(replayOf(updates).reaches(reply)).toBe(true);
});

test.each([
  ['nothing', []],
  ['only the turn before', [prompt, said('Red.')]],
  ['only the start of the turn', [prompt, said('Let me look.')]],
  ['the same reply to an earlier prompt', [prompt, said('Blue.'), prompt]],
  ['the words as a thought', [prompt, chunk('agent_thought_chunk', 'Blue.')]],
])('a replay of %s lacks the reply', (_what, updates) => {
  expect(replayOf(updates).reaches('Blue.')).toBe(false);
});

test('a turn that ended without words cannot be recognised', () => {
  expect(replayOf([prompt, said('Red.')]).reaches('')).toBe(false);
});

test('a prompt alone is no work, but a reply or a call is', () => {
  const call = { sessionUpdate: 'tool_call', toolCallId: '1', title: 'Read' };
  const replays = [[prompt], [prompt, said('Red.')], [prompt, call]].map(replayOf);
  expect(replays.map(({ hasWork }) => hasWork)).toEqual([false, true, true]);
});
