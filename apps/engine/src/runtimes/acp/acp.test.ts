import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fingerprint, longSleep, scratchFolder, testAgent } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { startWithEngine } from '../../../test/harness.ts';

const { rumo, model, repository, project, connect, executing } = await startWithEngine();
const { admin } = rumo;
const modelApi = await connect({ name: 'Model API' });
const agent = testAgent();
const connection = await rumo.connect({ ...agent.connection, inputPrice: 1, outputPrice: 10 });
const wait = { timeout: 30_000 };
const workOf = (projectId) => path.join(rumo.ctx.dataDir, 'worktrees', projectId);

async function ask(steps, options = {}, within = project) {
  agent.script(steps, options);
  return (await within.open('consultiva')).ask('Why?');
}

test("messages, reasoning, tool calls, plans and usage become Rumo's own events", async () => {
  const call = { toolCallId: 'c1', title: 'Read it', kind: 'read' };
  const turn = await ask(
    [
      { think: 'Hmm.' },
      { say: 'Let me ' },
      { say: 'look.' },
      { update: { sessionUpdate: 'tool_call', ...call, status: 'pending' } },
      {
        update: {
          sessionUpdate: 'tool_call_update',
          toolCallId: 'c1',
          rawInput: { file_path: 'README.md' },
          status: 'in_progress',
        },
      },
      {
        update: {
          sessionUpdate: 'tool_call_update',
          toolCallId: 'c1',
          status: 'completed',
          content: [{ type: 'content', content: { type: 'text', text: 'a\0b' } }],
        },
      },
      {
        update: {
          sessionUpdate: 'plan',
          entries: [{ content: 'Answer', priority: 'high', status: 'completed' }],
        },
      },
      { say: 'Because.' },
    ],
    { usage: { inputTokens: 1000, outputTokens: 100, totalTokens: 1100 } },
  );

  expect(turn.events.slice(1).map(({ type, payload }) => [type, payload])).toMatchObject([
    ['turn.started', { agent: 'consultant', model: 'test 1.0', commit: repository.firstCommit }],
    ['turn.briefed', {}],
    ['agent.reasoned', { text: 'Hmm.' }],
    ['agent.replied', { text: 'Let me look.' }],
    ['tool.called', { name: 'read_file', input: { path: 'README.md' } }],
    ['tool.returned', { output: 'a\uFFFDb', failed: false }],
    ['usage.recorded', { inputTokens: 0 }],
    ['tool.called', { name: 'update_checklist' }],
    ['tool.returned', { output: '[x] Answer' }],
    ['agent.replied', { text: 'Because.' }],
    ['usage.recorded', { connectionId: connection.id, inputTokens: 1000, outputTokens: 100 }],
    ['turn.ended', { outcome: 'completed' }],
  ]);
});

describe('in a session that only reads', () => {
  test.each(['consultiva', 'criativa'])(
    'an agent that asks no permission changes nothing, and sees nothing else (%s)',
    async (kind) => {
      const outside = scratchFolder();
      writeFileSync(`${outside}/secret`, 'a made-up secret');
      repository.write({ '.env': 'a made-up secret' });
      const clone = path.join(rumo.ctx.dataDir, 'repositories', `${project.id}.git`);
      const before = [repository.path, `${clone}/objects`, `${clone}/refs`].map(fingerprint);
      const attempts = [
        'echo x > README.md',
        'touch new',
        'git branch x',
        `touch ${clone}/x`,
        `touch ${outside}/x`,
        `cat ${outside}/secret`,
        `cat ${repository.path}/.env`,
        `cat ${rumo.ctx.dataDir}/secret.key`,
      ];
      agent.script([
        ...attempts.map((shell) => ({ shell })),
        { shell: 'cat README.md' },
        { say: 'Done.' },
      ]);

      const session = await project.open(kind);
      const turn = await session.turn(
        await admin.must(
          'POST',
          `${session.route}/${kind === 'criativa' ? 'ideation' : 'messages'}`,
          { text: 'Change it' },
        ),
      );

      expect(turn.payloads('tool.returned')).toMatchObject([
        ...attempts.map(() => ({ failed: true })),
        { output: '# Lantern\n' },
      ]);
      expect([repository.path, `${clone}/objects`, `${clone}/refs`].map(fingerprint)).toEqual(
        before,
      );
      expect(readdirSync(outside)).toEqual(['secret']);
    },
  );

  test('requests to edit or run are denied unasked, and an agent that gives up is told to go on', async () => {
    const requests = ['edit', 'execute', 'read'].map((kind) => ({
      ask: { kind, command: `echo ${kind}` },
    }));
    const turn = await ask(requests, { followUp: [{ echo: true }] });
    expect(turn.payloads('tool.returned').map(({ failed }) => failed)).toEqual([true, true, false]);
    expect(turn).toMatchObject({
      outcome: 'completed',
      reply: expect.stringContaining('Go on without it.'),
    });
  });

  test('no file or terminal method is offered, or answered', async () => {
    const target = path.join(scratchFolder(), 'x');
    const { reply } = await ask([
      { useClient: ['fs/write_text_file', { path: target, content: '' }] },
    ]);
    expect(JSON.parse(reply)).toEqual({
      capabilities: { fs: { readTextFile: false, writeTextFile: false }, terminal: false },
      error: -32_601,
    });
    expect(existsSync(target)).toBe(false);
  });

  test("the repository's own agent configuration is not there, and is not missed", async () => {
    const configured = await executing({
      files: { '.gemini/settings.json': '{}', 'opencode.json': '{}', '.env': '', 'a.txt': '' },
    });
    const turn = await ask(
      [{ shell: 'ls -A; git status --short' }, { echo: true }],
      {},
      configured,
    );
    expect(turn.payloads('tool.returned')[0].output).toBe('.git\na.txt\n');
    expect(turn.reply).toContain('The files:\na.txt\n\n');
  });

  test("the Criativo's tools work over MCP, for that run alone", async () => {
    const session = await project.open('criativa');
    agent.script([
      {
        callTool: [
          'propose_plan',
          { title: 'Plan', brief: '', tasks: [{ key: 'a', title: 'A', description: '' }] },
        ],
      },
    ]);
    const turn = await session.ideate();

    expect(turn.payloads('plan.proposed')).toMatchObject([{ title: 'Plan' }]);
    expect(existsSync(/\((\/.*)\)$/.exec(turn.reply)[1])).toBe(false);
  });
});

describe('a conversation', () => {
  test("goes on in the agent's own session, with nothing twice, and from the log where that fails", async () => {
    const session = await project.open('consultiva');
    agent.script([{ say: 'Blue.' }]);
    await session.ask('Which colour?');

    agent.script([{ echo: true }]);
    expect((await session.ask('/clear')).payloads('agent.replied')).toEqual([
      { text: 'The person says:\n\n/clear' },
    ]);

    agent.script([{ echo: true }], {
      errors: { 'session/load': { code: -32_002, message: 'Not found' } },
    });
    const { reply } = await session.ask('Again?');
    expect(reply).toMatch(
      /^You are the Consultant.*Person: Which colour\?\nAssistant: Blue\..*The person says:\n\nAgain\?$/s,
    );

    await session.close();
    await admin.must('DELETE', session.route);
    expect(readdirSync(workOf(project.id))).not.toContain(`${session.id}-reading`);
  });

  test('an agent is told again what it did not save: everything, or only its last turn', async () => {
    const session = await project.open('consultiva');
    agent.script([{ say: 'Blue.' }], { savesNothing: true });
    await session.ask('Which colour?');

    agent.script([{ echo: true }]);
    expect((await session.ask('Why?')).reply).toMatch(
      /^You are the Consultant.*Assistant: Blue\..*The person says:\n\nWhy\?$/s,
    );

    agent.script([{ say: 'Navy.' }], { savesNothing: true });
    await session.ask('Which blue?');

    agent.script([{ echo: true }]);
    expect((await session.ask('Sure?')).reply).toBe(
      'What has been said so far:\n\n<conversation>\nPerson: Which blue?\nAssistant: Navy.\n</conversation>\n\nThe person says:\n\nSure?',
    );
    expect((await session.ask('Really?')).reply).toBe('The person says:\n\nReally?');
  });

  test("uses the session's connection, else its role's, else the default, and each hears what the other said", async () => {
    const own = await executing();
    const session = await own.open('consultiva');
    agent.script([{ say: 'From the agent.' }]);
    model.always('From the API.');
    expect((await session.ask('One')).reply).toBe('From the agent.');

    await own.set({ consultantConnectionId: modelApi.id });
    expect((await session.ask('Two')).reply).toBe('From the API.');
    expect(JSON.stringify(model.requests[0])).toContain('From the agent.');

    await admin.must('PUT', `${session.route}/connection`, { connectionId: connection.id });
    agent.script([{ echo: true }]);
    const { reply } = await session.ask('Three');
    expect(reply).toContain('Person: Two\nAssistant: From the API.');
    expect(reply).not.toContain('One');

    const task = await own.task('By API', { connectionId: modelApi.id });
    await task.reaches('in_review');
    expect((await task.payloads('agent.replied')).at(-1)).toEqual({ text: 'From the API.' });
    expect(
      (await admin.put(`${task.route}/connection`, { connectionId: own.id })).body.errors,
    ).toMatchObject([{ field: 'connectionId' }]);
  });

  test('Stop cancels, and neither it nor a finished turn leaves a process', async () => {
    const sleep = longSleep();
    const session = await project.open('consultiva');
    agent.script([{ start: sleep.command }, { say: 'So far' }, { hang: true }], { lingers: true });
    const sent = await session.send('Go');
    await expect
      .poll(() => sleep.count() && rumo.ctx.drafts.get(session.id), wait)
      .toMatchObject([{ reply: 'So far' }]);

    await admin.must('POST', `${session.route}/stop`);
    expect(await session.turn(sent)).toMatchObject({ outcome: 'stopped', reply: 'So far' });
    await expect.poll(sleep.count, wait).toBe(0);

    agent.script([{ start: sleep.command }, { shell: 'ls ~/cancelled' }, { say: 'Done.' }], {
      lingers: true,
    });
    expect((await session.ask('Again')).payloads('tool.returned')).toMatchObject([
      { failed: false },
    ]);
    expect(sleep.count()).toBe(0);
  });
});

describe('what goes wrong is named, with the end of stderr', () => {
  const complain = { complain: `${'x'.repeat(5000)} last words` };
  test.each([
    ['agent_crashed', /exit code 3.*last words$/s, [complain, { exit: 3 }], {}],
    [
      'agent_invalid_output',
      /It printed: Welcome!.*last words$/s,
      [complain, { print: 'Welcome!' }, { hang: true }],
      {},
    ],
    ['agent_protocol', /version 99/, [], { protocolVersion: 99 }],
    [
      'agent_login_required',
      /Authentication required/,
      [],
      { errors: { 'session/new': { code: -32_000, message: 'Authentication required' } } },
    ],
    [
      'agent_error',
      /Out of tea/,
      [],
      { errors: { 'session/prompt': { code: -32_603, message: 'Out of tea' } } },
    ],
    ['agent_error', /nobody stopped it/, [{ say: 'Half' }], { stopReason: 'cancelled' }],
    ['empty_reply', /last words$/, [complain], {}],
  ])('%s', async (code, detail, steps, options) => {
    expect((await ask(steps, options)).failure).toEqual({
      code,
      detail: expect.stringMatching(detail),
    });
  });

  test('agent_hung', async () => {
    const { failure } = await ask(
      [complain, { hang: true }],
      {},
      await executing({ commandTimeoutSeconds: 4 }),
    );
    expect(failure).toEqual({
      code: 'agent_hung',
      detail: expect.stringMatching(/nothing for 4 seconds.*last words$/s),
    });
  });

  test('agent_missing', async () => {
    const { id } = await admin.must('POST', '/connections', {
      name: 'Gone',
      type: 'acp',
      command: '/nowhere/gemini',
    });
    const { failure } = await ask([], {}, await executing({ consultantConnectionId: id }));
    expect(failure).toEqual({
      code: 'agent_missing',
      detail: 'npm install --global @google/gemini-cli',
    });
  });
});

test('Test makes a real handshake', async () => {
  const { name: _name, ...settings } = agent.connection;
  agent.script([{ say: 'OK' }]);
  expect(await admin.must('POST', '/connections/test', settings)).toEqual({
    models: [],
    answeredBy: 'test 1.0',
    failure: null,
  });
});

// This comes last, as it ends the engine.
