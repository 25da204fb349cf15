// This program stays in a sandbox and starts the commands that Rumo sends it, one line of JSON each.
// It is copied there as it is, so it is JavaScript and imports nothing but Node's own modules.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer, Socket } from 'node:net';
import { constants, tmpdir } from 'node:os';
import { basename, dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';

/** What a command leaves in the background holds its output open, so the end of that is awaited only this long. */
const drainMs = 25;

// An agent that ends its server with `pkill node` must not end this too.
process.title = 'rumo-shell';

/** @type {Map<number, number>} */
const processGroups = new Map();

/** @param {import('./shell.ts').Report} message */
function report(message) {
  // This waits for Rumo to read, so a command that prints without end is slowed and fills no memory.
  fs.writeFileSync(1, `${JSON.stringify(message)}\n`);
}

/** What Node calls a pipe is a socket, and a script could not open that as `/dev/stderr`. */
function makePipe() {
  const file = `${tmpdir()}/.rumo-${randomUUID()}`;
  execFileSync('mkfifo', [file]);
  const fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  const writeEnd = fs.openSync(file, 'w');
  fs.unlinkSync(file);
  return { output: new Socket({ fd, writable: false }), writeEnd };
}

/** @param {import('./shell.ts').StartOrder} order */
async function start({ id, argv: [program = '', ...args], env }) {
  const { output, writeEnd } = makePipe();
  const drained = new Promise((resolve) => output.on('close', resolve));
  output.setEncoding('utf8').on('data', (text) => report({ id, text: String(text) }));
  let child;
  try {
    // One pipe keeps errors in their place among the rest. Descriptor 3 is for a watchdog, where there is one.
    child = spawn(program, args, {
      env,
      detached: true,
      stdio: ['ignore', writeEnd, writeEnd, 'pipe'],
    });
  } finally {
    fs.closeSync(writeEnd);
  }
  if (child.pid) processGroups.set(id, child.pid);
  await once(child, 'exit');
  // The second wait lets Node read what has arrived, however late the first one ends.
  const waited = new Promise((resolve) => setTimeout(() => setImmediate(resolve), drainMs));
  await Promise.race([drained, waited]);
  return child.signalCode ? 128 + constants.signals[child.signalCode] : (child.exitCode ?? 1);
}

/** @param {import('./shell.ts').Order} order */
async function obey(order) {
  const { id } = order;
  try {
    if ('argv' in order) return report({ id, exitCode: await start(order) });
    const group = processGroups.get(id);
    processGroups.delete(id);
    if (group) process.kill(-group, 'SIGKILL');
  } catch (error) {
    // A group that cannot be ended has ended already.
    if (!('argv' in order)) return;
    report({ id, text: `The command could not start: ${String(error)}\n` });
    report({ id, exitCode: 126 });
  }
}

/** @param {import('node:net').NetConnectOpts} target */
function bridgeTo(target) {
  return createServer({ allowHalfOpen: true, noDelay: true }, (caller) =>
    pipeline(caller, connect({ ...target, allowHalfOpen: true }), caller, () => {}),
  );
}

/** A server that is told to listen on `localhost` takes either. */
const loopback = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

// A sandbox without the network has its own loopback. One Unix socket joins it to Rumo's proxy, and
// another lets Rumo reach a server in it.
/** @type {import('./open-shell.ts').Bridges} */
// oxlint-disable-next-line typescript/no-unsafe-assignment
const { proxy, served } = JSON.parse(process.argv[2] ?? '{}');

if (proxy) {
  const server = bridgeTo({ path: proxy.socketFile });
  await once(server.listen(proxy.port, '127.0.0.1'), 'listening');
}

if (served) {
  const server = bridgeTo({
    host: 'localhost',
    port: served.port,
    autoSelectFamily: true,
    lookup: (_name, _options, found) => found(null, loopback),
  });
  // A socket's path may have only about a hundred bytes, so it is given from its own folder.
  const start = process.cwd();
  process.chdir(dirname(served.socketFile));
  await once(server.listen(basename(served.socketFile)), 'listening');
  process.chdir(start);
}

createInterface({ input: process.stdin })
  // oxlint-disable-next-line typescript/no-unsafe-argument
  .on('line', (line) => void obey(JSON.parse(line)))
  .on('close', () => process.exit());
