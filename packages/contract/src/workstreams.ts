import { z } from 'zod';
import { delivery } from './deliveries.ts';
import { pullRequest } from './forges.ts';
import { commitId, id, timestamp } from './primitives.ts';
import { problem } from './problems.ts';
import { commandResult } from './tasks.ts';

export const workstreamStatus = z.enum(['open', 'shipped', 'abandoned']);
export type WorkstreamStatus = z.output<typeof workstreamStatus>;

/** What the project's check said of one commit of a workstream. */
export const workstreamCheck = commandResult.pick({ command: true, commit: true, exitCode: true });
export type WorkstreamCheck = z.output<typeof workstreamCheck>;

export const workstream = z
  .object({
    id,
    projectId: id,
    title: z.string(),
    baseBranch: z.string(),
    status: workstreamStatus,
    /** A request that names no workstream uses the default one, whose id is the project's. */
    isDefault: z.boolean(),
    /** Where it is delivered. The default workstream has none: each of its deliveries is a new branch. */
    branch: z.string().nullable(),
    /** The session in which it was planned or asked for. */
    originSessionId: id.nullable(),
    /** Its tip, and the commit of the base branch that it last took in. They are `null` until a task starts. */
    commit: commitId.nullable(),
    baseCommit: commitId.nullable(),
    /** It speaks of the tip only while its `commit` is the tip. */
    check: workstreamCheck.nullable(),
    /** Cancelled tasks, and those in which Rumo only ran the check, are not counted. */
    tasks: z.object({ total: z.int(), merged: z.int(), waiting: z.int() }),
    /** How many tasks have been merged or taken back since the last delivery. */
    undeliveredTasks: z.int(),
    lastDelivery: z.union([delivery, z.null()]),
    /** The issue that it was started from. */
    issueUrl: z.string().nullable(),
    /** As it was last read. */
    pullRequest: pullRequest.nullable(),
    /** Why the forge could not be read the last time. */
    forgeProblem: problem.pick({ code: true, detail: true }).nullable(),
    createdAt: timestamp,
  })
  .meta({ id: 'Workstream' });
export type Workstream = z.output<typeof workstream>;
