export * from './find-unanswered.ts';
export * from './fold-transcript.ts';
export * from './group-attempts.ts';
export * from './open-offers.ts';
export * from './has-open-turn.ts';
export * from './lay-out-rows.ts';
export * from './write-answers.ts';
