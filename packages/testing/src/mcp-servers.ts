import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './folders.ts';

const inPackage = (file) => realpathSync(fileURLToPath(new URL(`../${file}`, import.meta.url)));
const scriptOf = (name) =>
  inPackage(`node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);

/** The settings that start one of the protocol's reference servers: everything, filesystem or memory. */
export function referenceServer(name, ...args) {
  return { name, command: process.execPath, args: [scriptOf(name), ...args] };
}

/** A server whose tools hang, die, flood, or start a program. */
export function unrulyServer() {
  return { name: 'unruly', command: process.execPath, args: [inPackage('mcp/unruly-server.js')] };
}

/** server-everything over streamable HTTP. */
export async function startHttpReferenceServer() {
  const child = spawn(
    process.execPath,
    ['--import', inPackage('mcp/listen-on-loopback.js'), scriptOf('everything'), 'streamableHttp'],
    { env: { HOME: scratchFolder('home') }, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  for await (const line of createInterface({ input: child.stdout })) {
    if (!line.startsWith('http://')) continue;
    child.stdout.resume();
    return { url: `${line}/mcp`, stop: () => child.kill('SIGKILL') && once(child, 'exit') };
  }
  throw new Error('server-everything did not start');
}
