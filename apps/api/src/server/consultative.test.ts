import { randomUUID } from 'node:crypto';
import {
  endpoints,
  eventDefinitions,
  eventRules,
  eventTypes,
  fillPath,
  runEvent,
} from '@rumo/contract';
import { expect, test } from 'vitest';
import { activation, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const project = await rumo.project();
const session = await project.open('consultiva');
await session.send('Hello');
const run = await rumo.claim();
const [taskId, commit] = [randomUUID(), 'a'.repeat(40)];

const consultative = refusal(409, 'session_consultative');
// No task can be made in such a session, so there is none to act on.
const noTask = refusal(404, 'not_found');
const noExecution = refusal(409, 'no_execution_session');

/** Every write that can reach a session and produces work: a request, and its answer here. */
const refused = {
  postEvent: [activation, consultative],
  postRunEvent: [activation, consultative],
  activateExecution: [{ sessionId: session.id }, consultative],
  startIdeation: [{}, consultative],
  answerQuestions: [{ answers: [] }, consultative],
  acceptPlan: [{}, consultative],
  sendMessage: [{ text: 'Go', taskId }, consultative],
  refreshIntegration: [{}, consultative],
  endJob: [{ outcome: 'passed', isUntouched: false }, consultative],
  createTask: [{ title: 'Go', description: '' }, noExecution],
  resetBreaker: [{}, noExecution],
  deliver: [{}, refusal(409, 'nothing_to_deliver')],
  mergeTask: [{}, noTask],
  requestChanges: [{ text: 'Go' }, noTask],
  checkTask: [{}, noTask],
  retryTask: [{}, noTask],
  chooseTaskConnection: [{ connectionId: null }, noTask],
  cancelTask: [{}, noTask],
  decideApproval: [{ decision: 'approve' }, noTask],
};

/** And those that produce none. */
const harmless =
  'updateProject startTrial deleteProject setMember removeMember createSession renameSession closeSession reopenSession deleteSession promoteSession chooseSessionConnection retryTurn stopTurns renewLease postStepEvents postFragment markSession'.split(
    ' ',
  );

test('every write that can reach a session is declared to produce work, or not to', () => {
  const writes = Object.keys(endpoints).filter(
    (name) =>
      endpoints[name].method !== 'GET' && /:(projectId|sessionId)/.test(endpoints[name].path),
  );
  expect([...Object.keys(refused), ...harmless].toSorted()).toEqual(writes.toSorted());
});

test.each(Object.entries(refused))(
  '%s is refused on a consultative session, and uses no seq',
  async (name, [body, answer]) => {
    const { method, path, access } = endpoints[name];
    const route = fillPath(
      path,
      (key) => ({ projectId: project.id, sessionId: session.id })[key] ?? taskId,
    );
    const client = access === 'engine' ? rumo.engine : rumo.admin;
    expect(
      await client.send(method, route, body, { 'Fencing-Token': run.fencingToken }),
    ).toMatchObject(answer);
    expect((await session.read()).lastSeq).toBe(1);
  },
);

test('every event type is declared to be work, but for these', () => {
  expect(eventTypes.filter((type) => eventDefinitions[type].producing !== true).toSorted()).toEqual(
    [
      'agent.nudged',
      'agent.reasoned',
      'agent.replied',
      'history.summarized',
      'message.sent',
      'note.added',
      'session.closed',
      'session.promoted',
      'session.reopened',
      'tool.called',
      'tool.returned',
      'turn.briefed',
      'turn.ended',
      'turn.references_attached',
      'turn.resumed',
      'turn.retried',
      'turn.started',
      'turn.waiting',
      'usage.recorded',
    ],
  );
});

const payloads = {
  'questions.asked': { questions: [{ question: 'Why?' }] },
  'plan.proposed': { title: 'Plan', brief: '', tasks: [{ key: 'a', title: 'A', description: '' }] },
  'task.prepared': { baseCommit: commit, missing: { submodules: [], filters: [] } },
  'task.committed': { baseCommit: commit, commit, conflicts: [] },
  'task.checked': { command: 'true', commit, exitCode: 0, output: '' },
  'task.hosts_refused': { hosts: ['packages.example'] },
  'command.started': { purpose: 'check', command: 'true' },
  'command.ended': { purpose: 'check', command: 'true', commit, exitCode: 0, output: '' },
  'approval.requested': {
    approvalId: taskId,
    command: 'true',
    cause: 'network',
    sandboxProblem: null,
    callSeq: null,
  },
};
const enginesWork = runEvent.options
  .map(({ shape }) => shape.type.value)
  .filter((type) => eventRules(type).producing);

test.each(enginesWork)(
  "%s is refused from the Consultant's own run, and uses no seq",
  async (type) => {
    expect(await run.write(type, payloads[type])).toMatchObject(consultative);
    expect((await session.read()).lastSeq).toBe(1);
  },
);
