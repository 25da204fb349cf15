import { z } from 'zod';
import { limits } from './limits.ts';
import { requiredName } from './name.ts';
import { id, timestamp } from './primitives.ts';
import { fault } from './problems.ts';
import { pastedText, textUpTo } from './text.ts';

/** An address as people paste it, which may lack its scheme. It is empty if it is no plain HTTP address. */
function normalizeUrl(input: string): string {
  const isLocal = /^(localhost|[\d.]+|\[[\da-f:]+\])(:\d+)?(\/|$)/i.test(input);
  const url = URL.parse(input.includes('://') ? input : `http${isLocal ? '' : 's'}://${input}`);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : '';
}

/** These would act on the programs that set the sandbox up, which run outside it. */
const reservedVariable = /^(PATH|HOME|ENV|BASH_ENV|GCONV_PATH|LD_.*|DYLD_.*)$/;

function secrets(findFault: (name: string, value: string) => string | false) {
  return z.record(textUpTo(200), textUpTo(limits.commandCharacters)).check((context) => {
    const entries = Object.entries(context.value);
    const message =
      entries.length > limits.mcpSecrets
        ? `must have at most ${limits.mcpSecrets} entries`
        : entries.map((entry) => findFault(...entry)).find(Boolean);
    if (message) context.issues.push({ code: 'custom', message, input: undefined });
  });
}

// A name that is not valid may be a secret in the wrong place, so no message repeats one.
const env = secrets((name) =>
  /^[a-z_]\w*$/i.test(name)
    ? reservedVariable.test(name) && `must not set ${name}, which the sandbox keeps for itself`
    : 'must have names of letters, digits and underscores, as in API_KEY=value',
);
const headers = secrets((name, value) =>
  /^[\w-]+$/.test(name)
    ? /[^\x20-\x7E]/.test(value) && `must hold only ASCII characters in ${name}; copy it again`
    : 'must have names of letters, digits and hyphens, as in Authorization: Bearer value',
);

export const mcpServerSettings = z.strictObject({
  name: requiredName,
  /** With no `args`, it may be a whole command line. */
  command: pastedText(limits.commandCharacters).optional(),
  args: z.array(textUpTo(limits.commandCharacters)).max(100).optional(),
  url: pastedText(2000)
    .transform(normalizeUrl)
    .refine(
      Boolean,
      fault('must be an http or https address with no password in it', 'not_an_address'),
    )
    .optional(),
  /** The secrets of a command. */
  env: env.optional(),
  /** The secrets of an address. */
  headers: headers.optional(),
});

const toolNames = z.array(textUpTo(200)).max(limits.mcpToolsPerServer);
const projectTools = z.strictObject({ projectId: id, tools: toolNames });

export const mcpChoices = z.strictObject({
  /** All the tools that are marked as reading only. */
  readOnlyTools: toolNames,
  /** All the tools of each project that is named. Other projects keep theirs. */
  projects: z.array(projectTools).max(limits.pageItems),
});

/** A tool as its server described it when it was last tested. */
export const listedMcpTool = z.object({
  name: z.string(),
  description: z.string(),
  inputSchema: z.record(z.string(), z.unknown()),
  /** The server says that it only reads. Nothing follows from that. */
  readOnlyHint: z.boolean(),
});
export type ListedMcpTool = z.output<typeof listedMcpTool>;

export const mcpTool = listedMcpTool.extend({
  /** An admin has marked it as reading only. */
  readOnly: z.boolean(),
});
export type McpTool = z.output<typeof mcpTool>;

export const mcpServer = z
  .object({
    id,
    name: z.string(),
    command: z.string().nullable(),
    args: z.array(z.string()),
    url: z.string().nullable(),
    secretNames: z.array(z.string()),
    /** `null` until a test has passed with this command or address. No agent gets its tools until then. */
    testedAt: timestamp.nullable(),
    tools: z.array(mcpTool),
    projects: z.array(projectTools),
    createdAt: timestamp,
  })
  .meta({ id: 'McpServer' });
export type McpServer = z.output<typeof mcpServer>;

export const mcpFailure = z.object({
  code: z.enum(['no_sandbox', 'not_found', 'unreachable', 'refused', 'ended', 'hung', 'flooded']),
  /** What the server or the system said. */
  detail: z.string(),
});
export type McpFailure = z.output<typeof mcpFailure>;

export const mcpTest = z.object({
  tools: z.array(mcpTool),
  /** Tools that were chosen or marked, and are no longer, since the server has changed or dropped them. */
  withdrawn: z.array(z.string()),
  failure: mcpFailure.nullable(),
});
export type McpTest = z.output<typeof mcpTest>;

export const offeredMcpTool = mcpTool
  .pick({ name: true, description: true, readOnly: true })
  .extend({ server: z.string() });
export type OfferedMcpTool = z.output<typeof offeredMcpTool>;

/** A server with its secrets in the clear, and only the tools that one agent may use. */
export const openMcpServer = mcpServer
  .pick({ id: true, name: true, command: true, args: true, url: true, tools: true })
  .extend({ secrets: z.record(z.string(), z.string()) });
export type OpenMcpServer = z.output<typeof openMcpServer>;
