import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import manifest from '../../../../../package.json' with { type: 'json' };
import type { Exit } from '../exit-codes.ts';
import type { Flags } from '../flags.ts';
import { deferInterrupts } from '../io/interrupts.ts';
import { tell } from '../io/output.ts';
import { offerAsk } from '../mcp/ask-tool.ts';
import { offerSessions } from '../mcp/session-tools.ts';

/** Rumo is looked for at each call, so an editor can start this first, and its agent is told what is missing. */
export async function mcp(flags: Flags): Promise<Exit> {
  if (process.stdin.isTTY)
    tell('This speaks MCP on its standard streams. Give "rumo mcp" to your editor as a server.');
  const questions = new Set<Promise<unknown>>();
  const connection = serveStdio(() => {
    const server = new McpServer({ name: 'rumo', version: manifest.version });
    offerAsk(server, flags, questions);
    offerSessions(server, flags);
    return server;
  });

  await Promise.race([once(process.stdin, 'end'), once(deferInterrupts(), 'abort')]);
  // Closing cancels each open call, which then stops its turn.
  await connection.close();
  await Promise.allSettled(questions);
  return 'done';
}
