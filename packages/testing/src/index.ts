export * from './folders.ts';
export * from './http.ts';
export * from './model-server.ts';
export * from './product.ts';
export * from './repository.ts';
export * from './socket.ts';
export * from './workspace.ts';
