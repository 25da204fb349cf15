import { z } from 'zod';
import { delivery } from './deliveries.ts';
import { id } from './primitives.ts';
import { session, sessionOrNull } from './sessions.ts';
import { task } from './tasks.ts';

export const execution = z.object({
  session: sessionOrNull,
  /** While it is, no task starts. */
  breakerTripped: z.boolean(),
  /** How many tasks have been merged since the last delivery. */
  undeliveredTasks: z.int(),
  lastDelivery: delivery.nullable(),
});
export type Execution = z.output<typeof execution>;

/** The merged work that the base branch has not had, as the next delivery or the patch would hold it. */
export const pendingWork = z.object({
  /** The subjects of its commits, oldest first. */
  commits: z.array(z.string()),
  files: z.array(z.string()),
  /** The paths at which it conflicts with the base branch. */
  conflicts: z.array(z.string()),
  /** Whether the base branch has taken the last delivery in. */
  isLastDeliveryMerged: z.boolean(),
});
export type PendingWork = z.output<typeof pendingWork>;

/** All that waits for a person in one session. */
export const need = z.object({
  session,
  awaiting: z.enum(['answers', 'plan']).nullable(),
  /** The conversation waits to call an MCP tool. */
  awaitsApproval: z.boolean(),
  breakerTripped: z.boolean(),
  tasks: z.array(task.pick({ id: true, number: true, title: true, status: true, blocker: true })),
  workstreams: z.array(
    z.object({
      id,
      title: z.string(),
      /**
       * The first of these that applies: the forge refuses the `token`, the pull request has `feedback` that no task
       * holds, or only the `delivery` is left. Only maintainers are told of a token or a delivery.
       */
      waitsFor: z.enum(['token', 'feedback', 'delivery']),
      comments: z.int(),
      failedChecks: z.int(),
    }),
  ),
});
export type Need = z.output<typeof need>;
