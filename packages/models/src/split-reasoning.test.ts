import { expect, test } from 'vitest';
import { splitFragments, splitReasoning } from './split-reasoning.ts';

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

test.each([
  '\n<think>If a < b.</think>\n\nYes.',
  '<thinking>Hmm.</thinking>A <think> tag.',
  '<b>Yes.</b>',
])('%j is split the same way while it streams, in fragments of any size', (text) => {
  for (let size = 1; size <= text.length; size += 1) {
    const heard = { reasoning: '', text: '' };
    const add = splitFragments((kind, fragment) => (heard[kind] += fragment));
    for (let at = 0; at < text.length; at += size) add(text.slice(at, at + size));
    expect({ reasoning: heard.reasoning, reply: heard.text }).toEqual(splitReasoning(text));
  }
});
