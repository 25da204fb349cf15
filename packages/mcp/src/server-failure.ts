import type { McpFailure } from '@rumo/contract';

const reasons: Record<McpFailure['code'], string> = {
  no_sandbox: 'The MCP server was not started, because no sandbox works.',
  not_found: "The MCP server's program was not found.",
  unreachable: 'The MCP server could not be reached.',
  refused: 'The MCP server answered with an error.',
  ended: 'The MCP server ended before it answered.',
  hung: 'The MCP server did not answer in time.',
  flooded: 'The MCP server sent too much, and was cut off.',
};

/** A server did not do what it was asked. The message is for a model to read. */
export class ServerFailure extends Error {
  readonly code: McpFailure['code'];
  readonly detail: string;

  constructor(code: McpFailure['code'], detail = '') {
    super(`${reasons[code]}\n${detail}`.trim());
    this.code = code;
    this.detail = detail;
  }
}
