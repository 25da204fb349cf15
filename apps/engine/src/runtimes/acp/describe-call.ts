import type { ToolCallUpdate } from '@rumo/acp';
import { type EventPayload, excerpt, toStorable } from '@rumo/contract';
import { z } from 'zod';
import type { Toolbox } from '../../tools/tool.ts';
import { maxTextCharacters } from './merge-call.ts';
import { pathFrom, readChanges } from './read-changes.ts';

/** An agent's tools go by the names of Rumo's that do the same, so that a transcript reads alike. */
const namesByKind: Record<string, string> = {
  read: 'read_file',
  search: 'search',
  edit: 'edit_file',
  execute: 'run_command',
};

const text = z.string().optional().catch(undefined);
const knownInput = z
  .object({
    command: z
      .union([z.string(), z.array(z.string()).transform((words) => words.join(' '))])
      .optional()
      .catch(undefined),
    pattern: text,
    query: text,
    path: text,
    file_path: text,
    filePath: text,
    content: text,
  })
  .catch({});

export function bounded(value: string): string {
  return toStorable(excerpt(value, maxTextCharacters));
}

/** The name of the tool of Rumo's MCP server that this calls, if it calls one. Each agent prefixes it in its own way. */
export function rumoToolIn(
  { kind, name, title }: ToolCallUpdate,
  tools: Toolbox,
): string | undefined {
  if (kind === 'edit' || kind === 'delete' || kind === 'move') return undefined;
  // The title of a shell command is the command, so there nothing may follow the name.
  const end = kind === 'execute' ? '$' : String.raw`\b`;
  return Object.keys(tools).find((each) =>
    [name, title].some((said) =>
      new RegExp(`^(mcp[._]+)?(rumo[._: ]+)?${each}${end}`).test(said ?? ''),
    ),
  );
}

export function describeCall(
  call: ToolCallUpdate,
  { folder, tools }: { folder: string; tools: Toolbox },
): EventPayload<'tool.called'> {
  const raw = knownInput.parse(call.rawInput);
  const [change] = readChanges(call, folder);
  const file = call.locations?.[0]?.path ?? raw.path ?? raw.file_path ?? raw.filePath;
  const kind = call.kind ?? 'other';
  const rumoTool = rumoToolIn(call, tools);
  const input = {
    arguments: rumoTool && tools[rumoTool]?.jsonSchema && JSON.stringify(call.rawInput),
    title: call.title,
    path: file && pathFrom(folder, file),
    query: raw.pattern ?? raw.query,
    command: raw.command ?? (kind === 'execute' ? call.title : undefined),
    content: kind === 'edit' && !change ? raw.content : undefined,
  };
  return {
    callId: toStorable(excerpt(call.toolCallId, 200)),
    name: rumoTool ?? namesByKind[kind] ?? kind,
    input: Object.fromEntries(
      [...Object.entries(input).filter(([, value]) => value), ...Object.entries(change ?? {})].map(
        ([key, value]) => [key, bounded(value ?? '')],
      ),
    ),
  };
}

/** Whether it is a command for a shell, whatever its title says. */
export function runsCommand({ kind, rawInput }: ToolCallUpdate): boolean {
  return kind === 'execute' && knownInput.parse(rawInput).command !== undefined;
}

/** What a person is asked to approve: the command itself, or else all that the agent says of the call. */
export function describeRequest({ kind, title, rawInput, locations }: ToolCallUpdate): string {
  const { command } = knownInput.parse(rawInput);
  if (command || kind === 'execute') return toStorable(command ?? title ?? '');
  const paths = (locations ?? []).map((location) => location.path);
  return toStorable(
    [title ?? kind, ...(paths.length > 0 ? paths : [JSON.stringify(rawInput ?? undefined)])]
      .filter(Boolean)
      .join('\n'),
  );
}
