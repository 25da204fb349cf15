export * from './fold-transcript.ts';
export * from './group-attempts.ts';
export * from './open-offers.ts';
