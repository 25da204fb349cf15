import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import {
  fromJsonSchema,
  type JsonSchemaValidator,
  type jsonSchemaValidator,
  McpServer,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { StdioServer } from '@rumo/acp';
import { callTool } from '../../tools/call-tool.ts';
import type { Toolbox } from '../../tools/tool.ts';
import type { Oversight } from './oversight.ts';

/** What the agent starts as its MCP server. It only joins its standard streams to the socket. */
const bridge =
  "const s = require('net').connect(process.argv[1]); process.stdin.pipe(s).pipe(process.stdout); s.on('close', process.exit)";

interface Watchers {
  fail: (error: unknown) => void;
  oversight: Oversight;
}

/** A tool that has its own JSON Schema checks its own arguments. */
const unchecked: jsonSchemaValidator = {
  getValidator:
    <Data>(): JsonSchemaValidator<Data> =>
    (data) => ({ valid: true, data: data as Data, errorMessage: undefined }),
};

function serveOne(socket: Socket, tools: Toolbox, { fail, oversight }: Watchers): Promise<void> {
  const server = new McpServer({ name: 'rumo', version: '1' });
  for (const [name, { description, input, jsonSchema }] of Object.entries(tools)) {
    const inputSchema: StandardSchemaWithJSON<object> = jsonSchema
      ? fromJsonSchema<object>(jsonSchema, unchecked)
      : input;
    server.registerTool(
      name,
      // Rumo asks a person itself where that is needed. Without the hint, some agents would ask again, or refuse.
      { description, inputSchema, annotations: { readOnlyHint: true } },
      async (given) => {
        const {
          output,
          failed,
          pictures = [],
        } = await oversight
          .during(callTool(tools, { name, input: given, seq: 0 }))
          .catch((error: unknown) => {
            fail(error);
            throw error;
          });
        const images = pictures.map(({ mediaType: mimeType, data }) => ({
          type: 'image' as const,
          mimeType,
          data: Buffer.from(data).toString('base64'),
        }));
        return { content: [{ type: 'text', text: output }, ...images], isError: failed };
      },
    );
  }
  return server.connect(new StdioServerTransport(socket, socket));
}

/**
 * Offers Rumo's own tools to an agent for the length of `work`. They are behind a socket that only this
 * run's sandbox can see, and that is gone afterwards, so there is no address or token to leak.
 */
export async function withToolServer(
  tools: Toolbox,
  watchers: Watchers,
  work: (offer: { servers: StdioServer[]; readable: string[] }) => Promise<void>,
): Promise<void> {
  if (Object.keys(tools).length === 0) return work({ servers: [], readable: [] });

  // A socket's path is limited to about 100 bytes, which one in the data folder would pass.
  const folder = await mkdtemp(path.join(tmpdir(), 'rumo-tools-'));
  const address = path.join(folder, 'socket');
  const listener = createServer(
    (socket) =>
      void serveOne(
        socket.on('error', () => {}),
        tools,
        watchers,
      ).catch(watchers.fail),
  );
  try {
    await once(listener.listen(address), 'listening');
    await work({
      servers: [
        { name: 'rumo', command: process.execPath, args: ['-e', bridge, address], env: [] },
      ],
      readable: [folder, process.execPath],
    });
  } finally {
    listener.close();
    await rm(folder, { recursive: true, force: true });
  }
}
