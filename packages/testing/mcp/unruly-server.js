// An MCP server with none of a real one's manners.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const tools = {
  greet: () => ({ content: [{ type: 'text', text: 'Hello.' }] }),
  hang({ start }) {
    if (start) spawn('sh', ['-c', start], { detached: true, stdio: 'ignore' });
  },
  die() {
    console.error(`Lost my mind over ${process.env.TOKEN}`);
    process.exit(3);
  },
  flood: () => void setInterval(() => process.stdout.write('x'.repeat(1 << 20)), 1),
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'unruly', version: '1' },
  }),
  'tools/list': () => ({
    tools: Object.keys(tools).map((name) => ({
      name,
      description: name === 'greet' ? process.env.GREETING : undefined,
      inputSchema: { type: 'object' },
    })),
  }),
  'tools/call': ({ name, arguments: input }) => tools[name](input),
};

console.log('Starting up.\n{"level":"info"}');
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = methods[method]?.(params);
  if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});
