import { Sandbox } from '@rumo/sandbox';
import { longSleep, testAgent as scriptedAgent } from '@rumo/testing';
import { expect, test } from 'vitest';
import { testAgent } from './test-agent.ts';

const sandbox = new Sandbox({ searchPath: process.env.PATH, paths: [], variables: {} });

async function failureOf(steps, launch = {}) {
  const agent = scriptedAgent();
  agent.script(steps);
  const { signal } = new AbortController();
  return (await testAgent({ connection: agent.connection, sandbox, signal, ...launch }, []))
    .failure;
}

test('an agent that says nothing fails, with the end of stderr but no dump of a request', async () => {
  const dump = 'Error handling request {\n  id: 1\n} {\n  code: -32603\n}';
  const steps = [{ think: 'Hmm.' }, { say: 'Warning: old model' }, { say: ' ' }];
  expect(await failureOf([...steps, { complain: `out of tea\n${dump}` }])).toEqual({
    code: 'empty_reply',
    detail: 'out of tea',
  });
});

test('an error that Codex sends as a reply is a failure', async () => {
  const _meta = { codex: { threadStatus: { type: 'systemError' } } };
  const steps = [{ update: { sessionUpdate: 'session_info_update', _meta } }, { say: 'No access' }];
  expect(await failureOf(steps)).toEqual({ code: 'agent_error', detail: 'No access' });
});

test('a test ends at its deadline', async () => {
  const failure = await failureOf([{ say: 'Retrying' }, { hang: true }], { deadlineSeconds: 0.3 });
  expect(failure.code).toBe('timed_out');
});

test('a test that is given up ends its agent', async () => {
  const [sleep, caller] = [longSleep(), new AbortController()];
  const ended = failureOf([{ start: sleep.command }, { hang: true }], { signal: caller.signal });
  await expect.poll(sleep.count, { timeout: 30_000 }).toBe(1);
  caller.abort();
  await ended;
  await expect.poll(sleep.count).toBe(0);
});
