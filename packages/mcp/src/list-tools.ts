import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { excerpt, limits, type ListedMcpTool, listedMcpTool } from '@rumo/contract';
import { removeFolder } from '@rumo/git';
import { Connection, type Destination } from './connection.ts';
import { type Secrets, withoutSecrets } from './secrets.ts';
import { ServerFailure } from './server-failure.ts';
import type { Host } from './start-program.ts';

const descriptionCharacters = 4000;

function cleaned(value: unknown, secrets: Secrets): unknown {
  if (typeof value === 'string') return withoutSecrets(value, secrets);
  if (Array.isArray(value)) return value.map((item) => cleaned(item, secrets));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [withoutSecrets(key, {}), cleaned(item, secrets)]),
  );
}

/** Starts a server as for a call, in an empty home folder, and asks it for its tools. */
export async function listTools(
  destination: Destination,
  host: Omit<Host, 'home'>,
  signal: AbortSignal,
): Promise<ListedMcpTool[]> {
  const { secrets } = destination;
  const home = await realpath(await mkdtemp(path.join(tmpdir(), 'rumo-mcp-')));
  const connection = new Connection(destination, { ...host, home });
  try {
    const { tools } = await connection.ask(
      (client, options) => client.listTools(undefined, options),
      { seconds: limits.mcpCallSeconds, signal },
    );
    if (tools.length > limits.mcpToolsPerServer)
      throw new ServerFailure('flooded', `It lists more than ${limits.mcpToolsPerServer} tools.`);
    return tools
      .filter(({ name }, index) => tools.findIndex((each) => each.name === name) === index)
      .map(({ name, description = '', inputSchema, annotations }) =>
        listedMcpTool.parse({
          name: withoutSecrets(name, {}),
          description: excerpt(withoutSecrets(description, secrets), descriptionCharacters),
          inputSchema: cleaned(inputSchema, secrets),
          readOnlyHint: annotations?.readOnlyHint ?? false,
        }),
      );
  } finally {
    await connection.end();
    await removeFolder(home);
  }
}
