export { listTools } from './list-tools.ts';
export { nameTools } from './name-tools.ts';
export { portableSchema } from './portable-schema.ts';
export { ServerFailure } from './server-failure.ts';
export { ToolCaller } from './tool-caller.ts';
