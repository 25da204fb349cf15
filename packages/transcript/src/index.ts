export * from './fold-transcript.ts';
export * from './group-attempts.ts';
