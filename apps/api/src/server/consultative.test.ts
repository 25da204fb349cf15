import { randomUUID } from 'node:crypto';
import {
  endpoints,
  eventDefinitions,
  eventRules,
  eventTypes,
  fillPath,
  runEvent,
} from '@rumo/contract';
import { eventually, makeRepository } from '@rumo/testing';
import { afterEach, expect, test } from 'vitest';
import { activation, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi({ leaseMs: 600_000 });
afterEach(() => rumo.sql('TRUNCATE runs, approvals CASCADE'));

// The change that every task here makes is on a branch of the source, so that Rumo's clone has it.
const source = makeRepository();
const baseCommit = source.firstCommit;
source.git('switch', '--create', 'change');
const commit = source.commit({ 'change.txt': 'Changed\n' });
source.git('switch', 'main');
const approvalId = randomUUID();

const payloads = {
  'questions.asked': { questions: [{ question: 'Why?' }] },
  'plan.proposed': { title: 'Plan', brief: '', tasks: [{ key: 'a', title: 'A', description: '' }] },
  'task.prepared': { baseCommit, missing: { submodules: [], filters: [] } },
  'task.committed': { baseCommit, commit, conflicts: [] },
  'task.checked': { command: 'true', commit, exitCode: 0, output: '' },
  'task.reviewed': { commit, criteria: [], findings: [] },
  'task.hosts_refused': { hosts: ['packages.example'] },
  'command.started': { purpose: 'check', command: 'true' },
  'command.ended': { purpose: 'check', command: 'true', commit, exitCode: 0, output: '' },
  'approval.requested': {
    approvalId,
    command: 'true',
    cause: 'mcp_tool',
    sandboxProblem: null,
    callSeq: null,
  },
};

/**
 * A session of this kind, alone in a new project, and the ways to act on it as a person or an engine.
 * None of them minds a refusal, so the very same steps can be taken with each kind.
 */
async function scene(kind) {
  const project = await rumo.project({ source: source.path });
  const session = await project.open(kind);
  const ids = {
    projectId: project.id,
    sessionId: session.id,
    taskId: randomUUID(),
    workstreamId: randomUUID(),
    approvalId,
  };
  let fencingToken = randomUUID();

  function call(name, body = {}) {
    const { method, path, access } = endpoints[name];
    const client = access === 'engine' ? rumo.engine : rumo.admin;
    return client.send(
      method,
      fillPath(path, (key) => ids[key]),
      body,
      { 'Fencing-Token': fencingToken },
    );
  }

  return {
    session,
    ids,
    call,
    write: (type, payload = payloads[type]) => call('postRunEvent', { type, payload }),
    /** The message gives a consultative session a run too, so that no refusal is for want of a token. */
    async claim() {
      await call('sendMessage', { text: 'Hello' });
      fencingToken = (await rumo.claim())?.fencingToken ?? fencingToken;
    },
  };
}

async function ideate({ call, claim }) {
  await call('startIdeation');
  await claim();
}

const activate = ({ call, ids }) => call('activateExecution', { sessionId: ids.sessionId });

async function openWorkstream(on) {
  await activate(on);
  const { body } = await on.call('createWorkstream', { title: 'Go' });
  on.ids.workstreamId = body.id ?? on.ids.workstreamId;
  on.inWorkstream = { workstreamId: on.ids.workstreamId };
}

async function startTask(on) {
  await activate(on);
  const { body } = await on.call('createTask', {
    title: 'Go',
    description: '',
    ...on.inWorkstream,
  });
  on.ids.taskId = body.id ?? on.ids.taskId;
  await on.claim();
}

async function finishTurn(on) {
  await startTask(on);
  await on.call('refreshIntegration');
  await on.write('task.prepared');
  await on.write('task.committed');
  await on.write('turn.ended', { outcome: 'completed' });
  await on.claim();
}

const passed = { outcome: 'passed', isUntouched: false };

async function reachReview(on) {
  await finishTurn(on);
  await on.call('endJob', passed);
}

/** The request is answered only once an engine has made the merge. */
async function merge({ call }, request = 'mergeTask') {
  let answer;
  void call(request).then((given) => (answer = given));
  return eventually(async () => {
    const run = await rumo.claim();
    if (run?.job === 'merge') await run.post('result', { outcome: 'merged', baseCommit, commit });
    return answer;
  });
}

const inTurn =
  (...steps) =>
  async (on) => {
    for (const step of steps) await step(on);
  };
const writing = (type) => (on) => on.write(type);
const calling = (name, body?) => (on) => on.call(name, body);
const nothing = inTurn();

const consultative = refusal(409, 'session_consultative');
// The steps before these could make no task and no execution session, so there is none to act on.
const noTask = refusal(404, 'not_found');
const noWorkstream = noTask;
const noExecution = refusal(409, 'no_execution_session');

/** Every write that can reach a session and produces work: what leads up to it, the request, and its refusal. */
const refused = {
  postEvent: [nothing, calling('postEvent', activation), consultative],
  postRunEvent: [nothing, calling('postRunEvent', activation), consultative],
  activateExecution: [nothing, activate, consultative],
  startIdeation: [nothing, calling('startIdeation'), consultative],
  answerQuestions: [
    inTurn(ideate, writing('questions.asked')),
    calling('answerQuestions', { answers: ['Because'] }),
    consultative,
  ],
  acceptPlan: [inTurn(ideate, writing('plan.proposed')), calling('acceptPlan'), consultative],
  sendMessage: [
    startTask,
    ({ call, ids }) => call('sendMessage', { text: 'Go', taskId: ids.taskId }),
    consultative,
  ],
  refreshIntegration: [startTask, calling('refreshIntegration'), consultative],
  moveTaskBranch: [startTask, calling('moveTaskBranch', { commit }), consultative],
  endJob: [finishTurn, calling('endJob', passed), consultative],
  createTask: [activate, calling('createTask', { title: 'Go', description: '' }), noExecution],
  resetBreaker: [activate, calling('resetBreaker'), noExecution],
  deliver: [inTurn(reachReview, merge), calling('deliver'), refusal(409, 'nothing_to_deliver')],
  build: [nothing, calling('build', { text: 'Go' }), consultative],
  createWorkstream: [activate, calling('createWorkstream', { title: 'Go' }), noExecution],

  updateWorkstream: [openWorkstream, calling('updateWorkstream', { title: 'On' }), noWorkstream],
  abandonWorkstream: [openWorkstream, calling('abandonWorkstream'), noWorkstream],
  reopenWorkstream: [
    inTurn(openWorkstream, calling('abandonWorkstream')),
    calling('reopenWorkstream'),
    noWorkstream,
  ],
  deliverWorkstream: [
    inTurn(openWorkstream, reachReview, merge),
    calling('deliverWorkstream'),
    noWorkstream,
  ],
  shipTask: [inTurn(openWorkstream, reachReview), (on) => merge(on, 'shipTask'), noTask],
  reviewTask: [reachReview, calling('reviewTask'), noTask],
  editTaskFile: [
    reachReview,
    calling('editTaskFile', { path: 'change.txt', content: '', commit }),
    noTask,
  ],
  restoreTask: [reachReview, calling('restoreTask', { commit }), noTask],
  revertTask: [inTurn(reachReview, merge), calling('revertTask'), noTask],
  mergeTask: [reachReview, merge, noTask],
  requestChanges: [reachReview, calling('requestChanges', { text: 'Go' }), noTask],
  checkTask: [reachReview, calling('checkTask'), noTask],
  retryTask: [inTurn(startTask, calling('cancelTask')), calling('retryTask'), noTask],
  chooseTaskConnection: [
    startTask,
    calling('chooseTaskConnection', { connectionId: null }),
    noTask,
  ],
  cancelTask: [startTask, calling('cancelTask'), noTask],
  decideConversationApproval: [
    inTurn(ideate, writing('approval.requested')),
    calling('decideConversationApproval', { decision: 'approve' }),
    noTask,
  ],
  decideApproval: [
    inTurn(startTask, writing('approval.requested')),
    calling('decideApproval', { decision: 'approve' }),
    noTask,
  ],
};

/** These act on the pull request of a workstream, which the rows above show that a consultative session cannot open. */
const afterDelivery = ['sendPullRequest', 'addressFeedback', 'dismissFeedback'];

/** And those that produce none. */
const harmless =
  'uploadAttachment storeRunPicture updateProject setForge removeForge startTrial startTaskPreview stopTaskPreview startWorkstreamPreview stopWorkstreamPreview deleteProject setMember removeMember createSession renameSession closeSession reopenSession deleteSession forkSession promoteSession chooseSessionConnection retryTurn stopTurns renewLease postStepEvents postFragment markSession'.split(
    ' ',
  );

test('every write that can reach a session is declared to produce work, or not to', () => {
  const writes = Object.keys(endpoints).filter(
    (name) =>
      endpoints[name].method !== 'GET' && /:(projectId|sessionId)/.test(endpoints[name].path),
  );
  expect([...Object.keys(refused), ...afterDelivery, ...harmless].toSorted()).toEqual(
    writes.toSorted(),
  );
});

async function expectOnlyCreative(leadUp, request, answer) {
  const refusing = await scene('consultiva');
  await leadUp(refusing);
  const { lastSeq } = await refusing.session.read();
  expect(await request(refusing)).toMatchObject(answer);
  expect(await refusing.session.read()).toMatchObject({ lastSeq, taskCount: 0 });
  await refusing.call('stopTurns');

  const working = await scene('criativa');
  await leadUp(working);
  const { status, body } = await request(working);
  expect(status, JSON.stringify(body)).toBeLessThan(300);
}

test.each(Object.entries(refused))(
  '%s succeeds on a creative session, and on a consultative one is refused and uses no seq',
  (_, row) => expectOnlyCreative(...row),
);

test('every event type is declared to be work, but for these', () => {
  expect(eventTypes.filter((type) => eventDefinitions[type].producing !== true).toSorted()).toEqual(
    [
      'agent.nudged',
      'agent.reasoned',
      'agent.replied',
      'history.copied',
      'history.forked',
      'history.summarized',
      'message.sent',
      'note.added',
      'session.closed',
      'session.promoted',
      'session.reopened',
      'tool.called',
      'tool.returned',
      'turn.attachments_left_out',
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

const startReview = inTurn(reachReview, calling('reviewTask'), ({ claim }) => claim());
const enginesWork = runEvent.options
  .map(({ shape }) => shape.type.value)
  .filter((type) => eventRules(type).producing);

test.each(enginesWork)(
  "%s is taken from a task's run, and from the Consultant's is refused and uses no seq",
  (type) =>
    expectOnlyCreative(
      type === 'task.reviewed' ? startReview : startTask,
      writing(type),
      consultative,
    ),
);
