export { askModel } from './ask-model.ts';
export { describeFailure } from './failure.ts';
export { listModels, onlyModel } from './list-models.ts';
export type {
  Answer,
  AssistantMessage,
  Json,
  Message,
  Part,
  Picture,
  Question,
  ToolCall,
  ToolResult,
  ToolSpec,
  Usage,
  Wait,
} from './messages.ts';
export { type Model, openModel } from './open-model.ts';
export { createModel } from './providers.ts';
export { testServer } from './test-server.ts';
