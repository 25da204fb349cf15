export type { PromptResponse, SessionUpdate, StdioServer, ToolCallUpdate } from './protocol.ts';
export { type Agent, type AgentListener, withAgent } from './agent.ts';
export type { Replay } from './replay.ts';
export { repositoryConfiguration } from './presets.ts';
export { testAgent } from './test-agent.ts';
