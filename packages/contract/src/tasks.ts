import { z } from 'zod';
import { blocker } from './failures.ts';
import { askedHosts } from './hosts.ts';
import { limits } from './limits.ts';
import { commitId, id, timestamp } from './primitives.ts';
import { pastedText, storableText, textUpTo } from './text.ts';
import { usageTotal } from './usage.ts';

export const taskStatus = z.enum([
  'queued',
  'working',
  'awaiting_approval',
  'in_review',
  'merged',
  'blocked',
  'cancelled',
]);
export type TaskStatus = z.output<typeof taskStatus>;

export function isFinished({ status }: { status: TaskStatus }): boolean {
  return status === 'merged' || status === 'cancelled';
}

/** The commits whose files a task was given, and has not written itself. */
export function givenCommits(
  task: Record<'baseCommit' | 'incomingBase' | 'incomingPush', string | null>,
): string[] {
  return [task.baseCommit, task.incomingBase, task.incomingPush].filter(
    (commit) => commit !== null,
  );
}

export function isAtWork({ status }: { status: TaskStatus }): boolean {
  return status === 'working' || status === 'awaiting_approval';
}

/** Its agent was stopped or interrupted, and can simply go on. One that failed would only fail again. */
export function isIdle({ blocker: why }: Pick<Task, 'blocker'>): boolean {
  return why?.code === 'stopped' || why?.code === 'interrupted';
}

/** Its change is one commit, which no agent is adding to. */
export function isSettled({ status, stage }: Pick<Task, 'status' | 'stage'>): boolean {
  return status === 'in_review' || stage === 'merge';
}

/** In these, a task waits for a person. */
export const waitingStatuses: TaskStatus[] = ['awaiting_approval', 'in_review', 'blocked'];

/** How the project's setup or check command ended. */
export const commandResult = z.strictObject({
  command: storableText,
  commit: commitId,
  /** `null` when Rumo ended it, for its time, its output or a limit. */
  exitCode: z.int().nullable(),
  /** Of a long log, an excerpt that begins with the failures. */
  output: storableText,
  /** Names the whole log. */
  logId: id.optional(),
  /** Only of a setup that ran on the project's own files. */
  reachedHosts: askedHosts.optional(),
  refusedHosts: askedHosts.optional(),
});
export type CommandResult = z.output<typeof commandResult>;

/** What the check said of a task's change. If the setup failed on that change, it is what the setup said. */
export const checkResult = commandResult.extend({
  /** The check fails without the change too. */
  baseFails: z.boolean().optional(),
  /** With `baseFails`: the lines that report a failure which the base does not have. */
  newFailures: z.array(storableText).optional(),
});
export type CheckResult = z.output<typeof checkResult>;

/** Its agent has finished, so there is one commit to check. */
export function canCheckAgain({ status, stage }: Pick<Task, 'status' | 'stage'>): boolean {
  return status === 'in_review' || (status === 'blocked' && stage !== 'agent');
}

/** It has files, and neither an agent nor a check is at work on them. */
export function canWorkByHand({ status, commit }: Pick<Task, 'status' | 'commit'>): boolean {
  return commit !== null && (status === 'in_review' || status === 'blocked');
}

/** All that holds it back is a check that fails on its base too. */
export function canMergePastCheck(
  task: Pick<Task, 'status' | 'stage' | 'check' | 'commit'>,
): boolean {
  const { check, commit } = task;
  return canCheckAgain(task) && check?.baseFails === true && check.commit === commit;
}

/** What a checkout of the repository has that a task's worktree lacks. */
export const missingContent = z.strictObject({
  submodules: z.array(storableText),
  filters: z.array(storableText),
});

export const approvalRequest = z.strictObject({
  command: textUpTo(limits.commandCharacters),
  /**
   * `agent_permission` is a request of an agent with tools of its own, whose `command` may describe another action.
   * With `mcp_tool`, `command` names the server and the tool on its first line, and the arguments follow as JSON.
   */
  cause: z.enum(['network', 'no_sandbox', 'agent_permission', 'mcp_tool']),
  /** With `no_sandbox`: why none works. */
  sandboxProblem: storableText.nullable(),
  /** Of the `tool.called` event that asks; `null` for the project's setup or check command, and for an MCP call that a coding agent has not reported. */
  callSeq: z.int().nullable(),
});
export type ApprovalRequest = z.output<typeof approvalRequest>;

export const approvalDecision = z.strictObject({
  decision: z.enum(['approve', 'deny'], 'must be "approve" or "deny"'),
  /** What the agent is told. */
  reason: textUpTo(2000).trim().optional(),
  /** Approves this exact command from now on, in this project, wherever a sandbox works. An MCP tool asks each time. */
  always: z.boolean().optional(),
});
export type ApprovalDecision = z.output<typeof approvalDecision>;

export const approvalStatus = z.enum(['pending', 'approved', 'denied', 'withdrawn']);

export const approval = approvalRequest
  .extend({
    id,
    projectId: id,
    sessionId: id,
    taskId: id,
    status: approvalStatus,
    reason: z.string().nullable(),
    createdAt: timestamp,
  })
  .meta({ id: 'Approval' });
export type Approval = z.output<typeof approval>;

export const conversationApproval = approval.omit({ taskId: true });

/** Of a task, or of the conversation. */
export const sessionApproval = z.union([approval, conversationApproval]);
export type SessionApproval = z.output<typeof sessionApproval>;

/**
 * How a task came about. A `request` is what a person typed for "Build it now", and `feedback` is from a
 * pull request. Rumo makes the last two: to resolve a `conflict`, and to `check` work before its delivery.
 */
export const taskOrigin = z.enum(['written', 'request', 'feedback', 'conflict', 'check']);

export const commitMessage = pastedText(limits.descriptionCharacters).overwrite((text) =>
  text.replaceAll('\r\n', '\n'),
);

export const task = z
  .object({
    id,
    projectId: id,
    sessionId: id,
    workstreamId: id,
    origin: taskOrigin,
    /** Counts from 1 in its session. */
    number: z.int(),
    title: z.string(),
    description: z.string(),
    acceptanceCriteria: z.array(z.string()),
    dependsOn: z.array(id),
    status: taskStatus,
    /** What is being done for it, or was last. */
    stage: z.enum(['agent', 'check', 'merge']),
    /** It is `working`, but no engine has had room for that stage yet. */
    waitsForEngine: z.boolean(),
    /** Its change is what lies between these two. */
    baseCommit: commitId.nullable(),
    commit: commitId.nullable(),
    /** Its workstream's commit that holds it. */
    mergeCommit: commitId.nullable(),
    /** For that commit: what its agent proposed, or a person wrote. */
    message: z.string().nullable(),
    /** A person has edited it, or gone back to a checkpoint, since its agent last worked. */
    isByHand: z.boolean(),
    /** It was merged, and is `cancelled` because a person has taken it back. */
    isReverted: z.boolean(),
    check: checkResult.nullable(),
    /** Hosts that its commands asked for, and that were not allowed then. */
    refusedHosts: z.array(z.string()),
    blocker: blocker.nullable(),
    missing: missingContent,
    connectionId: id.nullable(),
    usage: usageTotal,
    createdAt: timestamp,
  })
  .meta({ id: 'Task' });
export type Task = z.output<typeof task>;

export const lineComment = z.strictObject({
  path: textUpTo(limits.pathCharacters),
  line: z.int32().min(1),
  /** The first line, when the comment is on a range that ends at `line`. */
  startLine: z.int32().min(1).optional(),
  /** Whether `line` counts in the file before the change or after it. */
  side: z.enum(['old', 'new']).default('new'),
  text: pastedText(limits.descriptionCharacters),
});

export const storedComment = lineComment.extend({
  /** The line with its neighbours, numbered, and marked with `>`. */
  lines: storableText.optional(),
});
export type LineComment = z.output<typeof storedComment>;

const changedFile = z.object({
  path: z.string(),
  /** Of a renamed file. */
  oldPath: z.string().nullable(),
  status: z.enum(['added', 'deleted', 'modified', 'renamed']),
  /** git's file modes, such as `100755`; `null` on the side that has no file. */
  oldMode: z.string().nullable(),
  mode: z.string().nullable(),
  additions: z.int(),
  deletions: z.int(),
  /** The hunks of a unified diff; empty when `omitted`. */
  patch: z.string(),
  omitted: z.enum(['binary', 'too_large']).nullable(),
});
export type ChangedFile = z.output<typeof changedFile>;

/** What became of a path at which the task conflicted with other work. */
const conflictOutcome = z.object({
  path: z.string(),
  /** `ours` is the task's version and `theirs` the other work's. An `unresolved` path is as git left it. */
  kept: z.enum(['ours', 'theirs', 'both', 'unresolved']),
});

export const taskDiff = z.object({
  baseCommit: commitId.nullable(),
  commit: commitId.nullable(),
  files: z.array(changedFile),
  conflicts: z.array(conflictOutcome),
});
export type TaskDiff = z.output<typeof taskDiff>;
