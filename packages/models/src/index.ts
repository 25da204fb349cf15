export { describeFailure } from './failure.ts';
export { listModels, onlyModel } from './list-models.ts';
export { createModel } from './server.ts';
export { testServer } from './test-server.ts';
