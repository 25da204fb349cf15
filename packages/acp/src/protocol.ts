export type {
  McpServerStdio as StdioServer,
  PermissionOption,
  PromptResponse,
  SessionUpdate,
  ToolCallUpdate,
} from '@agentclientprotocol/sdk';
