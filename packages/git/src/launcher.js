// This small process starts programs for Rumo. It is run as it is, so it is JavaScript.
import { spawn } from 'node:child_process';

/** @type {Map<number, () => void>} */
const running = new Map();

/** @param {import('./launch.ts').Report} report */
function send(report) {
  if (process.connected) process.send?.(report);
}

/** @param {import('./launch.ts').StartOrder} order */
function start({ id, argv: [program = '', ...args], env, input, maxBytes }) {
  // Without a controlling terminal, ssh cannot stop to ask for a passphrase.
  const child = spawn(program, args, { env, detached: true });
  // git's transport helpers would outlive it, and hold its pipes open until the other end hung up.
  function endGroup() {
    try {
      if (child.pid) process.kill(-child.pid);
    } catch {
      // It has ended already.
    }
  }
  running.set(id, endGroup);

  /** @type {Buffer[]} */
  const chunks = [];
  let length = 0;
  child.on('error', (/** @type {NodeJS.ErrnoException} */ { code }) => end({ errorCode: code }));
  child.on('close', (exitCode) => end({ exitCode: exitCode ?? undefined }));
  child.stdout.on('data', (/** @type {Buffer} */ chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    if (length <= maxBytes) return;
    child.stdout.destroy();
    endGroup();
  });
  child.stderr.setEncoding('utf8').on('data', (text) => send({ id, stderr: String(text) }));
  // A program may end without reading what it was sent. How it ended is what matters.
  child.stdin.on('error', () => {}).end(input);

  /** @param {{ exitCode?: number, errorCode?: string }} how */
  function end(how) {
    if (!running.delete(id)) return;
    const stdout = Buffer.concat(chunks, Math.min(length, maxBytes));
    send({ id, ended: { ...how, stdout, truncated: length > maxBytes } });
  }
}

process.on('message', (/** @type {import('./launch.ts').Order} */ order) => {
  const { id } = order;
  try {
    if ('argv' in order) start(order);
    else running.get(id)?.();
  } catch (error) {
    send({ id, stderr: String(error) });
    send({ id, ended: { stdout: Buffer.alloc(0), truncated: false } });
  }
});

// git that outlived Rumo would race its next start. Asked to end like this, git removes its locks first.
process.on('disconnect', () => {
  for (const endGroup of running.values()) endGroup();
  process.exit();
});
