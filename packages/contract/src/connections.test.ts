import { expect, test } from 'vitest';
import { connectionSettings } from './connections.ts';

const parse = (fields) => connectionSettings.safeParse({ type: 'openai-compatible', ...fields });

test.each([
  ['http://localhost:11434', 'http://localhost:11434/v1'],
  ['http://localhost:11434/', 'http://localhost:11434/v1'],
  [' http://localhost:11434/v1/ \n', 'http://localhost:11434/v1'],
  ['localhost:11434', 'http://localhost:11434/v1'],
  ['http://localhost:11434/v1/chat/completions', 'http://localhost:11434/v1'],
  ['models.example:443/v1', 'https://models.example/v1'],
  ['models.example:8443', 'https://models.example:8443/v1'],
  ['models.example/api', 'https://models.example/api/v1'],
  ['https://models.example/v1beta/openai/', 'https://models.example/v1beta/openai'],
])('the base URL %j means %s', (baseUrl, meant) => {
  expect(parse({ baseUrl }).data.baseUrl).toBe(meant);
});

test.each(['ftp://models.example', 'http://', 'https://me:secret@models.example', 'not a url'])(
  'the base URL %j is refused',
  (baseUrl) => {
    expect(parse({ baseUrl }).error.issues[0].path).toEqual(['baseUrl']);
  },
);

test('a key loses the spaces around it, and may hold nothing that would break a header', () => {
  expect(parse({ apiKey: ' sk-made-up\n' }).data.apiKey).toBe('sk-made-up');
  expect(parse({ apiKey: 'sk\r\nHost: elsewhere' }).success).toBe(false);
});
