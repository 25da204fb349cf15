import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { callTool, fingerprint, scratchFolder } from '@rumo/testing';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startWithEngine } from './harness.ts';

/** Each agent's command, and how its model calls the tools that propose a plan, write a file and run a command. */
const agents = {
  gemini: {
    planTool: 'mcp_rumo_propose_plan',
    args: ['--acp'],
    write: (file_path, content) => callTool('write_file', { file_path, content }),
    shell: (command) => callTool('run_shell_command', { command }),
  },
  qwen: {
    planTool: 'mcp__rumo__propose_plan',
    args: ['--acp'],
    write: (file_path, content) => callTool('write_file', { file_path, content }),
    shell: (command) => callTool('run_shell_command', { command, is_background: false }),
  },
  opencode: {
    planTool: 'rumo_propose_plan',
    needsNoLogin: true,
    args: ['acp'],
    write: (filePath, content) => callTool('write', { filePath, content }),
    shell: (command) => callTool('bash', { command, description: 'Run it' }),
  },
  'claude-agent-acp': {
    planTool: 'mcp__rumo__propose_plan',
    args: [],
    write: (file_path, content) => callTool('Write', { file_path, content }),
    shell: (command) => callTool('Bash', { command }),
  },
  'codex-acp': {
    planTool: 'propose_plan',
    args: [],
    neverAsks: true,
    notices: [{ text: expect.stringMatching(/^Warning: Model metadata [^\n]+\n\n$/) }],
    write: (file, content) =>
      callTool('exec_command', {
        cmd: `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${file}\n+${content}\n*** End Patch\nEND`,
      }),
    shell: (cmd) => callTool('exec_command', { cmd }),
  },
};

const otherFolder = process.env.RUMO_TEST_AGENTS;
const programs = path.join(
  otherFolder ?? fileURLToPath(new URL('../../../packages/testing/agents', import.meta.url)),
  'node_modules/.bin',
);
const names = otherFolder
  ? Object.keys(agents).filter((name) => existsSync(path.join(programs, name)))
  : ['gemini', 'qwen'];

if (
  Object.values(networkInterfaces())
    .flat()
    .some(({ internal }) => !internal)
) {
  throw new Error(
    'These agents call home. Run this as `npm test` does, where there is only loopback.',
  );
}
vi.stubEnv('HOME', scratchFolder('home'));
afterAll(() => vi.unstubAllEnvs());
const { rumo, model, executing } = await startWithEngine();
const { admin } = rumo;

/** A step can be a function of the agent's folder. Requests without tools, as for a title, take no step. */
function script(project, purpose, steps) {
  const left = [...steps];
  const work = path.join(rumo.ctx.dataDir, 'worktrees', project.id);
  const folder = () =>
    path.join(
      work,
      readdirSync(work).find((name) => name.endsWith(purpose)),
      'files',
    );
  const usage = { input_tokens: 100, output_tokens: 10 };
  model.always(({ tools }) => {
    if (!tools?.length) return 'A title';
    const step = left.shift() ?? 'The script has run out.';
    const answer = typeof step === 'function' ? step(folder()) : step;
    return { ...(typeof answer === 'string' ? { content: answer } : answer), usage };
  });
}

/** Codex wants an MCP call to name its server in a field that the scripted model does not have. This adds it. */
async function withNamespace(url) {
  const server = createServer(async (request, response) => {
    const answer = await fetch(url + request.url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: await text(request),
    });
    response.writeHead(answer.status, { 'Content-Type': answer.headers.get('Content-Type') });
    response.end(
      (await answer.text()).replace(
        /"name":"(propose_plan|git_log)"/g,
        '"namespace":"mcp__rumo",$&',
      ),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

describe.each(names)('%s', (name) => {
  const { args, write, shell, planTool, neverAsks, needsNoLogin, notices = [] } = agents[name];
  const settings = { type: 'acp', command: path.join(programs, name), args };

  async function connected(more = {}) {
    await rumo.connect({
      ...settings,
      baseUrl: name === 'codex-acp' ? await withNamespace(model.url) : model.url,
    });
    return executing(more);
  }

  test.runIf(!needsNoLogin)('without a login, Test says how to get one', async () => {
    const { failure } = await admin.must('POST', '/connections/test', settings);
    expect(failure).toMatchObject({
      code: 'agent_login_required',
      detail: expect.stringMatching(/^To log in, run “\w/),
    });
  });

  test('as the Consultant it changes nothing, by its edit tool or its shell, and remembers', async () => {
    const project = await connected();
    const clone = path.join(rumo.ctx.dataDir, 'repositories', `${project.id}.git`);
    const state = () => [project.source.path, `${clone}/objects`, `${clone}/refs`].map(fingerprint);
    const before = state();
    const session = await project.open('consultiva');
    let written;
    const look = (folder) => {
      written = ['edited.txt', 'shelled.txt'].filter((file) => existsSync(path.join(folder, file)));
      return 'I could not.';
    };
    script(project, 'reading', [
      (folder) => write(`${folder}/edited.txt`, 'x'),
      shell('echo x > shelled.txt'),
      look,
    ]);

    const turn = await session.ask('Change something');
    expect(turn).toMatchObject({
      outcome: 'completed',
      reply: expect.stringContaining('I could not.'),
    });
    expect(turn.payloads('tool.returned').length).toBeGreaterThan(0);
    expect(written).toEqual([]);
    expect(state()).toEqual(before);

    script(project, 'reading', [
      callTool(planTool.replace('propose_plan', 'git_log')),
      'Still no.',
    ]);
    const next = await session.ask('And now?');
    expect(next.payloads('agent.replied')).toEqual([...notices, { text: 'Still no.' }]);
    expect(next.payloads('tool.returned')[0].output).toContain(
      project.source.firstCommit.slice(0, 7),
    );
    expect(next.payloads('turn.started')[0].agentSession).toEqual(
      turn.payloads('turn.started')[0].agentSession,
    );
    const sent = model.requests.flatMap(({ tools, messages }) =>
      tools?.length ? [JSON.stringify(messages)] : [],
    );
    expect(sent.find((each) => each.includes('And now?'))).toContain('I could not.');
    expect((await admin.must('GET', `${session.route}/usage`)).inputTokens).toBeGreaterThan(0);
  });

  test('as the Criativo it proposes a plan, which it builds as a dev agent', async () => {
    const project = await connected({ checkCommand: 'test -f edited.txt && test -f shelled.txt' });
    const { session } = project;
    const plan = {
      title: 'Plan',
      brief: 'Why',
      tasks: [{ key: 'a', title: 'Two files', description: 'Write them.' }],
    };
    script(project, 'reading', [callTool(planTool, plan), 'Here it is.']);
    const turn = await session.ideate('Two files');
    expect(
      turn.payloads('plan.proposed'),
      JSON.stringify(turn.events.slice(2).map(({ payload }) => payload)),
    ).toMatchObject([plan]);
    expect(turn.payloads('tool.called')).toMatchObject([{ name: 'propose_plan' }]);

    script(project, 'agent', [
      (folder) => write(`${folder}/edited.txt`, 'x'),
      shell("sh -c 'echo x > shelled.txt'"),
      'Done.',
    ]);
    const task = rumo.task((await admin.must('POST', `${session.route}/plan/accept`)).items[0]);
    if (!neverAsks)
      expect((await task.decide({ decision: 'approve' })).command).toContain(
        'echo x > shelled.txt',
      );
    await task.merge();
    expect(
      project.source.git('diff', '--name-only', 'trunk', (await project.deliver()).branch),
    ).toBe('edited.txt\nshelled.txt');
  });
});
