import { z } from 'zod';
import { failure } from './failures.ts';
import { commitId, id } from './primitives.ts';
import { projectCommands } from './projects.ts';
import { run } from './runs.ts';
import { commandResult } from './tasks.ts';

/** What an engine has found so far. */
export const trialProgress = z.strictObject({
  status: z.enum(['running', 'ended']),
  commit: commitId.nullable(),
  setup: commandResult.nullable(),
  check: commandResult.nullable(),
  /** Why a command could not be run at all. */
  failure: failure.nullable(),
});
export type TrialProgress = z.output<typeof trialProgress>;

/** A run of the setup and the check on the base branch, with no task and no model. */
export const trial = trialProgress.extend({
  id,
  status: z.enum(['queued', 'running', 'ended']),
  ...projectCommands.shape,
});
export type Trial = z.output<typeof trial>;

/** All that an engine needs for a trial. It holds secrets: never log it. */
export const claimedTrial = z.object({ fencingToken: id, project: run.shape.project });
export type ClaimedTrial = z.output<typeof claimedTrial>;
