import { limits } from '@rumo/contract';
import { count } from './format.ts';

export const mcp = {
  title: 'MCP servers',
  description: 'They give agents your team’s own tools. You choose which each project may use.',
  empty: {
    title: 'No MCP server',
    description: 'Add one by the command that starts it, or by its address.',
  },
  add: 'Add a server',
  submit: 'Add',
  name: 'Name',
  destination: 'Command or address',
  destinationHint:
    'A command runs in the sandbox. It has the network, and can read the folders that it names, but cannot change them.',
  secrets: { command: 'Secret variables (optional)', url: 'Secret headers (optional)' },
  secretsHint: 'One on each line. They are stored encrypted, and never shown again.',
  storedSecrets: (names: string) => `Stored: ${names}. What you type here replaces them all.`,
  unreadableSecrets: 'Each line needs a name and a value, as in API_KEY=value.',
  dropSecrets: 'Remove the stored secrets',
  remove: {
    consequence: 'Its secrets are erased, and no project keeps its tools.',
    confirm: 'Remove',
  },
  untested: 'Not tested',
  usedBy: (projects: number): string =>
    projects === 0 ? 'No project' : count(projects, 'project'),
  tools: 'Tools',
  toolsOf: (name: string) => `Tools of ${name}`,
  test: 'Test',
  testAgain: 'Test again',
  testFirst: 'A test connects to the server and lists its tools.',
  found: (tools: number) => `The server lists ${count(tools, 'tool')}.`,
  withdrawn: (names: string) =>
    `These have changed or are gone, so they are no longer chosen or marked: ${names}.`,
  failures: {
    no_sandbox:
      'No sandbox works on the server, so the command was not started. Run “rumo doctor”.',
    not_found: 'This program is not installed on the server.',
    unreachable: 'Nothing answers at that address.',
    refused: 'The server answered with an error. Check its address and its secrets.',
    ended: 'The server ended before it answered.',
    hung: `The server gave no answer in ${limits.mcpCallSeconds} seconds.`,
    flooded: 'The server sent too much, and was cut off.',
  },
  rules:
    'A tool that you mark as only reading runs without asking, in any project and in consultative sessions too. Any other asks first.',
  project: 'Project',
  onlyReads: 'Only reads',
  asksFirst: 'Asks first',
  serverHint: 'The server says that it only reads. Mark it if you trust that.',
  details: 'Details',
  count: (tools: number) => count(tools, 'tool'),
  sessionTitle: 'MCP tools',
  sessionRule: {
    consultiva: 'The Consultant can use these. An admin has marked each as only reading.',
    criativa: 'This session’s agents can use these. The Reviewer gets only those that only read.',
  },
};
