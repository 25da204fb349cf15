import { once } from 'node:events';
import { mkdir, realpath } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import { findProgram, type GuardedProcess, type Sandbox } from '@rumo/sandbox';
import type { Link, LinkWatcher } from './link.ts';
import { namedPaths } from './named-paths.ts';
import { type Secrets, withoutSecrets } from './secrets.ts';
import { ServerFailure } from './server-failure.ts';

const shownStderr = 1500;
/** Far more than is shown, so that no secret is cut in two before it is taken out. */
const keptStderr = 32_000;

/** Where a server that is started by command runs. */
export interface Host {
  sandbox: Sandbox;
  dataDir: string;
  /** The only folder that it can write to. It is made if it does not exist. */
  home: string;
}

/** The library's own transport would start the program itself, outside the sandbox. */
function transportOver({ child, end }: GuardedProcess, watcher: LinkWatcher): Transport {
  // The connection counts the bytes, and ends a server that sends too many.
  const buffer = new ReadBuffer({ maxBufferSize: Infinity });
  const transport: Transport = {
    async start() {
      child.stdout.on('data', (chunk: Buffer) => {
        watcher.onBytes(chunk.length);
        buffer.append(chunk);
        readAll();
      });
    },
    send: async (message) => void child.stdin.write(serializeMessage(message)),
    async close() {
      end();
      // Until it hears this, the library keeps a timer for each request that has no answer.
      transport.onclose?.();
    },
  };
  function readAll(): void {
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        transport.onmessage?.(message);
      } catch {
        // Some servers print their log as JSON among their messages.
      }
    }
  }
  return transport;
}

/** Starts a server in the sandbox, and never without one. */
export async function startProgram(
  { command, args, secrets }: { command: string; args: string[]; secrets: Secrets },
  { sandbox, dataDir, home }: Host,
  watcher: LinkWatcher,
): Promise<Link> {
  const problem = await sandbox.findProblem();
  if (problem !== null) throw new ServerFailure('no_sandbox', problem);
  const program = findProgram(command, sandbox.settings.searchPath);
  if (!program) throw new ServerFailure('not_found', command);

  await mkdir(home, { recursive: true, mode: 0o700 });
  const hidden = [await realpath(dataDir)];
  const process = await sandbox.start([program, ...args], {
    folder: home,
    home,
    canWrite: true,
    network: true,
    hidden,
    readable: namedPaths([program, ...args], hidden),
    env: secrets,
  });

  const { child } = process;
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    watcher.onBytes(text.length);
    stderr = (stderr + text).slice(-keptStderr);
  });
  const closed = once(child, 'close')
    .catch((error: unknown) => (stderr += String(error)))
    .then(() => {
      const said = withoutSecrets(stripVTControlCharacters(stderr), secrets);
      return watcher.onFailure(new ServerFailure('ended', said.trim().slice(-shownStderr)));
    });
  return {
    transport: transportOver(process, watcher),
    end() {
      process.end();
      child.stdout.destroy();
      return closed;
    },
  };
}
