import { z } from 'zod';
import { commandLimits } from './command-limits.ts';
import { openConnection } from './connections.ts';
import { agentName, eventDefinitions } from './events/index.ts';
import { testsTried } from './evidence.ts';
import { blocker, failure } from './failures.ts';
import { languages } from './languages.ts';
import { limits } from './limits.ts';
import { openMcpServer } from './mcp.ts';
import { commitId, id } from './primitives.ts';
import { workSettings } from './projects.ts';
import { subject } from './subjects.ts';
import { checkResult, sessionApproval, task } from './tasks.ts';
import { storableText } from './text.ts';
import { workstreamCheck } from './workstreams.ts';

/** An agent's turn, or what Rumo does for a task without a model. `try_tests` runs its tests without the rest of its change, and `tidy` removes its worktree. */
export const job = z.enum(['turn', 'check', 'merge', 'tidy', 'try_tests']);
export type Job = z.output<typeof job>;

/**
 * An engine has room of its own for each of these, so that none waits for another. `task` is a task's
 * turns and checks, and `merge` its merging and tidying.
 */
export const runGroup = z.enum(['conversation', 'task', 'merge']);
export type RunGroup = z.output<typeof runGroup>;

const conflictedMerge = z.object({ commit: commitId, paths: z.array(z.string()) });

const runTask = task.omit({ usage: true, connectionId: true, waitsForEngine: true }).extend({
  brief: z.string(),
  /** The last merge that left conflicts for the agent, until the task passes its check. */
  conflict: conflictedMerge.nullable(),
  /** Every merge that has left it conflicts. */
  conflictedMerges: z.array(conflictedMerge),
  /** For a task that merges the base branch in: the commit of the base that it merges. */
  incomingBase: commitId.nullable(),
  /** For a task that merges in what people pushed to the workstream's branch: their commit. */
  incomingPush: commitId.nullable(),
  /** Whether a command of its agent has been let onto the network. */
  hasHadNetwork: z.boolean(),
  /** A person has asked for this check, so no earlier result stands in for it. */
  checksAgain: z.boolean(),
  /** What the latest request to try its tests was for. */
  testsRequested: eventDefinitions['task.tests_requested'].payload.nullable(),
  /** The failure that a maintainer has chosen to merge past. */
  acceptedFailure: checkResult.nullable(),
});
export type RunTask = z.output<typeof runTask>;

export const allowance = z.object({
  /** The cap that forbids the next model call. */
  refusal: failure.nullable(),
  /** Whether another turn of the same conversation or task is queued behind this one. */
  isMessageWaiting: z.boolean(),
});
export type Allowance = z.output<typeof allowance>;

/** All that an engine needs for one job. It holds secrets: never log it. */
export const run = z.object({
  turnId: id,
  sessionId: id,
  fencingToken: id,
  job,
  group: runGroup,
  agent: agentName,
  project: workSettings
    .pick({
      setupCommand: true,
      setupInputs: true,
      checkCommand: true,
      allowedHosts: true,
      commandTimeoutSeconds: true,
    })
    .strip()
    .extend({
      id,
      name: z.string(),
      /** They are the installation's. */
      commandLimits,
      /** This and the next two are those of the run's workstream, if it has one. */
      baseBranch: z.string(),
      integrationCommit: commitId.nullable(),
      integrationBase: commitId.nullable(),
      source: z
        .object({
          location: z.string(),
          credentials: z.string().nullable(),
          ownTokenOnly: z.boolean().optional(),
        })
        .nullable(),
    }),
  /** What a question is about, unless that is the base branch. */
  subject: subject.nullable(),
  /** Of a task. */
  workstream: z
    .object({
      id,
      title: z.string(),
      branch: z.string().nullable(),
      /** The commit of its branch in the source that it last took in or delivered. */
      branchCommit: commitId.nullable(),
      /** None of its commits has left Rumo, so they can be copied onto a newer base. */
      mayRewrite: z.boolean(),
    })
    .nullable(),
  /** Only a merge is told: who asked for the task, and the agents that worked on it. */
  credit: z
    .object({
      author: z.object({ name: z.string(), email: z.string() }).nullable(),
      agents: z.array(z.string()),
    })
    .nullable(),
  connection: openConnection.nullable(),
  /** Each has only the tools that this run's agent may use. */
  mcpServers: z.array(openMcpServer),
  /** Of the person who last did something in this conversation or task. */
  language: z.enum(languages).nullable(),
  task: runTask.nullable(),
  /** Of a run that works in its task's worktree. It changes when the task moves to another folder. */
  worktreeId: id.nullable(),
  /** Of the latest deliveries. Only a task that merges the base branch in is told them. */
  deliveredCommits: z.array(commitId),
  /** Those that this run has waited for. A run that waits is claimed again once it is answered. */
  approvals: z.array(sessionApproval),
  /** As it was when the run was claimed. */
  allowance,
});
export type Run = z.output<typeof run>;

/** Gathering evidence changes nothing in a task, so it goes on beside the task's other runs and holds none of them up. */
export function gathersEvidence(of: { job: string; agent: string }): boolean {
  return of.job === 'try_tests' || of.agent === 'reviewer';
}

/** How a job other than a turn ends. */
export const jobResult = z.discriminatedUnion('outcome', [
  z.strictObject({
    outcome: z.literal('passed'),
    /** The agent changed nothing, or did not combine the two sides of a conflict, which is for a person to judge. */
    isUntouched: z.boolean(),
  }),
  eventDefinitions['task.returned'].payload.extend({
    outcome: z.literal('returned'),
    /** The merge that the agent goes on from. */
    rebased: eventDefinitions['task.committed'].payload.optional(),
  }),
  eventDefinitions['task.merged'].payload.extend({
    outcome: z.literal('merged'),
    /** What the check said of the files of `commit`. */
    check: workstreamCheck.optional(),
  }),
  z.strictObject({ outcome: z.literal('tried'), tests: testsTried }),
  z.strictObject({ outcome: z.literal('blocked'), blocker }),
  z.strictObject({ outcome: z.enum(['tidied', 'interrupted']) }),
  /** Any run that has asked for approval can give up its lease until there is an answer. */
  z.strictObject({ outcome: z.literal('waiting') }),
]);
export type JobResult = z.output<typeof jobResult>;

/** A change to text that an agent is still writing: keep `offset` UTF-16 units, then add `text`. */
export const fragment = z.strictObject({
  channel: z.enum(['reply', 'reasoning']),
  offset: z.int().min(0).max(limits.replyCharacters),
  text: storableText.max(limits.replyCharacters),
});
export type Fragment = z.output<typeof fragment>;
export type FragmentChannel = Fragment['channel'];
