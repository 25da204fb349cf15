// An ACP agent that does what a script says, and has none of a real one's manners.
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const script = JSON.parse(readFileSync(process.argv[2], 'utf8'));

/** One end of a JSON-RPC connection. */
function connect(input, output, handlers = {}) {
  const waiting = new Map();
  const send = (message) => output.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  createInterface({ input }).on('line', async (line) => {
    const { id, method, params, ...answer } = JSON.parse(line);
    if (!method) return waiting.get(id)(answer);
    const reply = script.errors?.[method]
      ? { error: script.errors[method] }
      : { result: await handlers[method]?.(params) };
    if (id !== undefined) send({ id, ...reply });
  });
  function request(method, params) {
    const id = randomUUID();
    send({ id, method, params });
    return new Promise((resolve) => waiting.set(id, resolve));
  }
  return { request, notify: (method, params) => send({ method, params }) };
}

let session;
let capabilities;
let cancel;
const fileOf = ({ sessionId }) => `${process.env.HOME}/${sessionId}`;
const report = (fields) =>
  rumo.notify('session/update', { sessionId: session.sessionId, update: fields });

function save(fields) {
  if (!script.savesNothing) appendFileSync(fileOf(session), `${JSON.stringify(fields)}\n`);
}

function update(fields) {
  save(fields);
  report(fields);
}

const chunk = (sessionUpdate, text) => update({ sessionUpdate, content: { type: 'text', text } });
const say = (text) => chunk('agent_message_chunk', text);

function shell(command, toolCallId = randomUUID()) {
  const { stdout, stderr, status } = spawnSync('sh', ['-c', command], { encoding: 'utf8' });
  const call = { toolCallId, kind: 'execute', rawInput: { command }, rawOutput: stdout + stderr };
  update({
    sessionUpdate: 'tool_call_update',
    ...call,
    status: status === 0 ? 'completed' : 'failed',
  });
}

const actions = {
  say,
  update,
  shell: (command) => shell(command),
  think: (text) => chunk('agent_thought_chunk', text),
  echo: (_, prompt) => say(prompt),
  // Each picture's type, and then each attached file as the sandbox shows it.
  openAttached(_, prompt, pictures) {
    say(pictures.map(({ mimeType }) => `${mimeType}\n`).join(''));
    for (const [, file] of prompt.matchAll(/ path="(.*?)">/g))
      shell(`tail -c 20 ${file}; echo x >> ${file}`);
  },
  print: (text) => console.log(text),
  complain: (text) => console.error(text),
  exit: (code) => process.exit(code),
  start: (command) => spawn('sh', ['-c', command], { detached: true, stdio: 'ignore' }).unref(),
  hang: () => new Promise((resolve) => (cancel = resolve)),
  async ask({ command, kind = 'execute' }) {
    const toolCall = { toolCallId: randomUUID(), kind, title: command, rawInput: { command } };
    save({ sessionUpdate: 'tool_call', ...toolCall });
    const options = ['allow_always', 'allow_once', 'reject_once'].map((each) => ({
      optionId: each,
      name: each,
      kind: each,
    }));
    const { result } = await rumo.request('session/request_permission', {
      sessionId: session.sessionId,
      toolCall,
      options,
    });
    if (result.outcome.optionId === 'allow_once') shell(command, toolCall.toolCallId);
  },
  async useClient([method, params]) {
    const { error } = await rumo.request(method, { sessionId: session.sessionId, ...params });
    say(JSON.stringify({ capabilities, error: error?.code }));
  },
  async callTool([name, input]) {
    const [{ command, args }] = session.mcpServers;
    const child = spawn(command, args);
    const server = connect(child.stdout, child.stdin);
    await server.request('initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    });
    server.notify('notifications/initialized');
    const { result } = await server.request('tools/call', { name, arguments: input });
    say(`${result.content[0].text} (${args.at(-1)})`);
    child.kill();
  },
};

const prompts = [...script.prompts];
const rumo = connect(process.stdin, process.stdout, {
  initialize(params) {
    capabilities = params.clientCapabilities;
    return {
      protocolVersion: script.protocolVersion ?? 1,
      agentCapabilities: { loadSession: true, promptCapabilities: { image: script.sees } },
      agentInfo: { name: 'test', version: '1.0' },
    };
  },
  'session/new'(params) {
    session = { ...params, sessionId: randomUUID() };
    writeFileSync(fileOf(session), '');
    return { sessionId: session.sessionId };
  },
  'session/load'(params) {
    session = params;
    if (!existsSync(fileOf(session))) process.exit(9);
    const lines = readFileSync(fileOf(session), 'utf8').split('\n').filter(Boolean);
    const saved = lines.map((line) => JSON.parse(line));
    // It replays the last of them only after it has answered.
    saved.slice(0, -1).forEach(report);
    setImmediate(() => saved.slice(-1).forEach(report));
    return {};
  },
  'session/cancel'() {
    writeFileSync(`${process.env.HOME}/cancelled`, '');
    cancel();
  },
  async 'session/prompt'({ prompt }) {
    save({ sessionUpdate: 'user_message_chunk', content: prompt[0] });
    for (const step of prompts.shift() ?? []) {
      const [[action, value]] = Object.entries(step);
      await actions[action](value, prompt[0].text, prompt.slice(1));
    }
    return { stopReason: script.stopReason ?? 'end_turn', usage: script.usage };
  },
});
process.stdin.on('end', () => script.lingers || process.exit());
