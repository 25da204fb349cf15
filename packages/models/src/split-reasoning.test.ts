import { expect, test } from 'vitest';
import { splitReasoning } from './split-reasoning.ts';

test.each([
  ['<think>Hmm.</think>\n\nYes.', 'Hmm.', 'Yes.'],
  ['\n<thinking>\nHmm.\n</thinking>Yes.', 'Hmm.', 'Yes.'],
  ['<think>Still going', 'Still going', ''],
  ['Hmm.\n</think>\n\nYes.', 'Hmm.', 'Yes.'],
])('%j is the reasoning %j and the reply %j', (text, reasoning, reply) => {
  expect(splitReasoning(text)).toEqual({ reasoning, reply });
});

test.each([
  'The parser strips `<think>` and `</think>`.',
  'It looks like this:\n```\n<think>\n</think>\n```',
])('%j is all reply', (reply) => {
  expect(splitReasoning(reply)).toEqual({ reasoning: '', reply });
});
