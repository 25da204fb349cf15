import { expect, test } from 'vitest';
import { explainError } from './explain-error.ts';
import { presetOf } from './presets.ts';

function explain(error, fields = {}) {
  const connection = { command: 'qwen', args: [], apiKey: '', ...fields };
  return explainError({ code: -32_603, ...error }, connection, presetOf(connection));
}

const ownKey = { apiKey: 'sk-made-up', baseUrl: 'http://127.0.0.1:1', model: 'scripted' };
const noLogin = {
  code: -32_000,
  message: 'Authentication required',
  data: { authMethods: [{ id: 'openai' }] },
};

test.each([
  ['agent_error', 'API Error: 400 This API key has no access to model scripted'],
  ['agent_error', 'Could not read src/login.ts'],
  ['agent_error', 'Could not parse unauthorized.tsx, line 401'],
  ['agent_error', 'The login form does not authenticate'],
  ['rate_limited', 'Rate limit reached for this API key'],
  ['rate_limited', 'API Error: 429 Slow down, or please log in'],
])('%s is no fault of a login or a key: %s', (code, message) => {
  expect(explain({ message })).toEqual({ code, detail: message });
  expect(explain({ message }, ownKey).code).toBe(code);
});

test.each([
  noLogin,
  { code: 401, message: 'No.' },
  { message: 'Internal error', data: { details: '401 No.' } },
  { message: 'Internal error: Incorrect API key provided' },
  { code: 400, message: 'API key not valid. Please pass a valid API key.' },
  { message: 'Not logged in · Please run /login' },
  { message: 'OAuth token has expired' },
])('a refusal is of the connection’s key if it has one, and else of the login: %j', (error) => {
  expect(explain(error).code).toBe('agent_login_required');
  expect(explain(error, ownKey)).toEqual({
    code: 'key_refused',
    detail: expect.not.stringContaining('qwen auth'),
  });
});

test('a missing login comes with a sentence on how to get one', () => {
  expect(explain(noLogin).detail).toBe(
    'To log in, run “qwen auth” in a terminal.\n\nAuthentication required',
  );
});

test.each([
  [{ baseUrl: null, model: null }, 'no_model', 'a server address and a model too'],
  [{ baseUrl: null }, 'agent_error', 'a server address and a model too'],
  [{ apiKey: '' }, 'key_refused', 'but no key'],
])('a connection with %j is told what it lacks', (fields, code, advice) => {
  expect(explain(noLogin, { ...ownKey, ...fields })).toEqual({
    code,
    detail: expect.stringContaining(advice),
  });
});
