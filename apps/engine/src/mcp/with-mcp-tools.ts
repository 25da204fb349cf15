import { limits, type SessionApproval } from '@rumo/contract';
import { z } from 'zod';
import type { RunContext } from '../runs/run-context.ts';
import { type Toolbox, ToolRefusal } from '../tools/tool.ts';
import { describeRequest } from './describe-request.ts';
import { serverHome } from './server-home.ts';

/** Puts a call before a person. `name` is the one that the model knows the tool by. */
export type Ask = (call: {
  name: string;
  command: string;
  callSeq: number;
}) => Promise<SessionApproval>;

const anyArguments = z.looseObject({});

async function getApproval(ask: Ask, call: Parameters<Ask>[0]): Promise<void> {
  if (call.command.length > limits.commandCharacters) {
    throw new ToolRefusal(
      `This did not run. A person must approve it, and its arguments are over ${limits.commandCharacters} characters. Do it in smaller parts.`,
    );
  }
  const { status, reason } = await ask(call);
  if (status !== 'approved')
    throw new ToolRefusal(`The person denied this, and it did not run. ${reason ?? ''}`.trim());
}

/**
 * Gives `work` the MCP tools that came with the run. A server starts when one of its tools is first
 * called, and ends with `work`.
 */
export async function withMcpTools(
  job: RunContext,
  ask: Ask,
  work: (tools: Toolbox) => Promise<void>,
): Promise<void> {
  const { run, sandbox, dataDir, signal } = job;
  if (run.mcpServers.length === 0) return work({});
  const { nameTools, portableSchema, ToolCaller } = await import('@rumo/mcp');
  const seconds = Math.min(limits.mcpCallSeconds, run.project.commandTimeoutSeconds);
  const offers = run.mcpServers.flatMap((server) => {
    const home = serverHome(job, server);
    const caller = new ToolCaller(server, { sandbox, dataDir, home });
    return server.tools.map((tool) => ({ server, tool, caller }));
  });

  const tools: Toolbox = {};
  for (const [name, { server, tool, caller }] of nameTools(offers)) {
    tools[name] = {
      description: tool.description || tool.name,
      input: anyArguments,
      jsonSchema: portableSchema(tool.inputSchema),
      effect: tool.readOnly ? 'read' : 'change',
      async run(callSeq, input) {
        if (!tool.readOnly) {
          const command = describeRequest(server.name, tool.name, input);
          await getApproval(ask, { name, command, callSeq });
        }
        const {
          text,
          pictures = [],
          failed,
        } = await caller.call(tool.name, input, { seconds, signal });
        if (failed) throw new ToolRefusal(text);
        return { text, pictures };
      },
    };
  }
  try {
    await work(tools);
  } finally {
    await Promise.all(offers.map(({ caller }) => caller.close()));
  }
}
