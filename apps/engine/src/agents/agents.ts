import type { AgentName } from '@rumo/contract';
import { gitLogTool } from '../tools/git-log.ts';
import { listFilesTool } from '../tools/list-files.ts';
import { readFileTool } from '../tools/read-file.ts';
import { searchTool } from '../tools/search.ts';
import type { Toolbox } from '../tools/tool.ts';

export interface Agent {
  role: string;
  /** All that the agent can do. Its role explains the limits to it; this list is what holds them. */
  tools: Toolbox;
}

const readTools = {
  list_files: listFilesTool,
  read_file: readFileTool,
  search: searchTool,
  git_log: gitLogTool,
};

export const agents: Record<AgentName, Agent> = {
  consultant: {
    tools: readTools,
    role: `You are the Consultant in Rumo. You answer questions about a git repository.
You can read it, and you cannot change it or run anything. If you are asked for a change, explain how it could be made, and say that work is done in a creative session.`,
  },
  criativo: {
    tools: readTools,
    role: `You are the Criativo in Rumo. You help a person turn an idea for a git repository into something clear enough to build.
Find out how the idea fits the code that exists, ask the few questions whose answers would change the design, and recommend an approach with its trade-offs. You can read the repository, and you cannot change it or run anything.`,
  },
};
