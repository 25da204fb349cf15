import { mcpChoices, mcpServer, mcpServerSettings, mcpTest, offeredMcpTool } from '../mcp.ts';
import { noFields, pageOf, pageQuery } from '../primitives.ts';
import { defineEndpoints, sessionPath } from './endpoint.ts';

const serverPath = '/mcp-servers/:serverId';

export const mcpEndpoints = defineEndpoints({
  listMcpServers: {
    method: 'GET',
    path: '/mcp-servers',
    summary: 'List MCP servers, with their tools and the projects that may use them',
    access: 'admin',
    query: pageQuery,
    response: pageOf(mcpServer),
  },
  createMcpServer: {
    method: 'POST',
    path: '/mcp-servers',
    summary: 'Add an MCP server, by `command` or by `url`',
    access: 'admin',
    body: mcpServerSettings,
    response: mcpServer,
    creates: true,
    idempotent: true,
  },
  updateMcpServer: {
    method: 'PATCH',
    path: serverPath,
    summary: 'Change an MCP server, mark its tools as reading only, or choose them for projects',
    access: 'admin',
    body: mcpServerSettings.extend(mcpChoices.shape).partial(),
    response: mcpServer,
  },
  testMcpServer: {
    method: 'POST',
    path: `${serverPath}/test`,
    summary: 'Connect to an MCP server, and store the tools that it lists',
    access: 'admin',
    body: noFields,
    response: mcpTest,
  },
  deleteMcpServer: {
    method: 'DELETE',
    path: serverPath,
    summary: 'Remove an MCP server',
    access: 'admin',
  },
  listSessionMcpTools: {
    method: 'GET',
    path: `${sessionPath}/mcp-tools`,
    summary: "List the MCP tools that a session's agents get",
    access: 'viewer',
    response: pageOf(offeredMcpTool),
  },
});
