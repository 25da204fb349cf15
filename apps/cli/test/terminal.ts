import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { bin, eventually, scratchFolder } from '@rumo/testing';
import { onTestFinished } from 'vitest';

const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/** Runs a client command with a clean environment. With `input: null` its standard input stays open. */
export function runClient(args, { cwd, env = {}, input = '', inTerminal = false } = {}) {
  const line = `exec ${[bin, ...args].map(quoted).join(' ')}`;
  const bsd = ['-q', '/dev/null', bin, ...args];
  const inScript = process.platform === 'linux' ? ['-qec', line, '/dev/null'] : bsd;
  const child = spawn(inTerminal ? 'script' : bin, inTerminal ? inScript : args, {
    cwd: cwd ?? scratchFolder(),
    env: { PATH: process.env.PATH, HOME: scratchFolder('home'), TERM: 'xterm', ...env },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (chunk) => (seen[name] += chunk));
  // A command that refuses its input does not read it to the end.
  child.stdin.on('error', () => {});
  if (input !== null && !inTerminal) child.stdin.end(input);

  return {
    child,
    ended: once(child, 'close').then(([code]) => ({ code, ...seen })),
    shows: (text) => eventually(() => (seen.stdout + seen.stderr).includes(text), text),
  };
}

/** Stands between a client and the server, and cuts every connection on request. */
export async function startCuttableProxy(port) {
  const sockets = new Set();
  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    for (const socket of [client, server]) sockets.add(socket.on('error', () => {}));
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => {
    cut();
    proxy.close();
  });
  return { url: `http://127.0.0.1:${proxy.address().port}`, cut };
}
