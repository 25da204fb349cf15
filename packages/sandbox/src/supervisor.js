// This program stays in a sandbox and starts the commands that Rumo sends it, one line of JSON each.
// It is copied there as it is, so it is JavaScript and imports nothing but Node's own modules.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { constants } from 'node:os';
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
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** @param {import('./shell.ts').StartOrder} order */
async function start({ id, argv: [program = '', ...args], env }) {
  // Descriptor 3 is for the watchdog of a command that has no sandbox to end it.
  const child = spawn(program, args, {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
  });
  if (child.pid) processGroups.set(id, child.pid);
  const drained = new Promise((resolve) => child.stdout?.on('end', resolve));
  child.stdout?.setEncoding('utf8').on('data', (text) => report({ id, text: String(text) }));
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

// A sandbox without the network has its own loopback, which a Unix socket joins to Rumo's proxy.
const [proxySocket, proxyPort] = process.argv.slice(2);
if (proxySocket) {
  const bridge = createServer({ allowHalfOpen: true, noDelay: true }, (inside) =>
    pipeline(inside, connect({ path: proxySocket, allowHalfOpen: true }), inside, () => {}),
  );
  await once(bridge.listen(Number(proxyPort), '127.0.0.1'), 'listening');
}

createInterface({ input: process.stdin })
  // oxlint-disable-next-line typescript/no-unsafe-argument
  .on('line', (line) => void obey(JSON.parse(line)))
  .on('close', () => process.exit());
