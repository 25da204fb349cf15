import { engineToken } from '@rumo/api/testing';
import { callTool, referenceServer, testAgent, unrulyServer, writeFile } from '@rumo/testing';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startEngine } from '../src/index.ts';
import { startWithEngine } from './harness.ts';
import { addServer, requestIn } from './mcp-harness.ts';

const { rumo, model, connect, executing, stopEngine } = await startWithEngine();
const { admin } = rumo;
const project = await executing();
const memory = { ...referenceServer('memory'), env: { MEMORY_FILE_PATH: '/tmp/memory.jsonl' } };
await addServer(rumo, memory, { project, reads: ['read_graph'], asks: ['create_entities'] });
await addServer(rumo, unrulyServer(), { project, asks: ['greet'] });

/** The arguments are in an order that the database does not keep. */
const entities = [{ observations: [], entityType: 'person', name: 'Keeper' }];
const remember = callTool('memory__create_entities', { entities });
const greet = { callTool: ['unruly__greet', {}] };
const needs = async () =>
  (await admin.must('GET', '/needs-you')).items.filter((need) => need.awaitsApproval);

async function ideate() {
  const session = await project.open('criativa');
  const cause = await admin.must('POST', `${session.route}/ideation`, { text: 'Go' });
  return { session, request: await requestIn(rumo, session), ended: () => session.turn(cause) };
}

test("the Criativo's call waits under Needs you with its exact arguments, and runs once approved", async () => {
  await connect();
  model.script([remember, callTool('memory__read_graph'), 'Done.']);
  const { session, request, ended } = await ideate();
  const [title, ...json] = request.command.split('\n');
  expect([title, JSON.parse(json.join('\n'))]).toEqual(['memory: create_entities', { entities }]);
  expect(await needs()).toMatchObject([{ session: { id: session.id, working: false } }]);
  expect((await admin.must('GET', `${project.route}/approvals`)).items).toEqual([]);

  await request.decide({ decision: 'approve' });
  const turn = await ended();
  expect(turn.payloads('approval.requested')).toHaveLength(1);
  expect(turn.payloads('tool.returned')[1].output).toContain('Keeper');
  expect(await needs()).toEqual([]);
});

test.each(['stop', 'close'])('a request is withdrawn by %s', async (action) => {
  model.script([remember]);
  const { session, request, ended } = await ideate();
  await admin.must('POST', `${session.route}/${action}`, {});
  expect((await ended()).outcome).toBe('stopped');
  expect(await needs()).toEqual([]);
  expect((await request.decide({ decision: 'approve' })).body.code).toBe('approval_decided');
});

test('a dev agent asks each time, and the Reviewer gets only the tools that read', async () => {
  model.script([remember, writeFile('a.txt', 'A\n'), 'Done.']);
  const task = await project.task('Remember');
  await expect(task.decide({ decision: 'approve', always: true })).rejects.toThrow('MCP tool');
  await task.decide({ decision: 'deny', reason: 'Not now.' });
  await task.reaches('in_review');
  expect((await task.payloads('tool.returned'))[0].output).toContain('did not run. Not now.');

  model.script(['No opinion.']);
  await task.post('review');
  await expect.poll(() => model.requests.length, { timeout: 20_000 }).toBeGreaterThan(0);
  const names = model.requests[0].tools.map((tool) => tool.function.name);
  expect(names.filter((name) => name.includes('__'))).toEqual(['memory__read_graph']);
});

test('a coding agent gets the same tools and asks for each call, and a wait outlasts the engine', async () => {
  const agent = testAgent();
  await rumo.connect(agent.connection);
  agent.script([{ callTool: ['memory__read_graph', {}] }, greet, greet]);
  const { session, request, ended } = await ideate();
  await request.decide({ decision: 'deny' });
  const second = await requestIn(rumo, session);
  await stopEngine();

  const { dataDir, sandbox } = rumo.ctx;
  const log = pino({ level: 'warn' });
  onTestFinished(
    startEngine({ apiUrl: rumo.url, engineToken, dataDir, sandbox: sandbox.settings, log }),
  );
  agent.script([greet, greet]);
  await second.decide({ decision: 'approve' });
  await (await requestIn(rumo, session)).decide({ decision: 'deny' });
  const turn = await ended();
  expect(turn.outcome).toBe('completed');
  const said = turn
    .payloads('agent.replied')
    .map(({ text }) => text)
    .join('');
  expect(said.match(/"entities"|denied|Hello/g)).toEqual([
    '"entities"',
    'denied',
    'Hello',
    'denied',
  ]);
});
