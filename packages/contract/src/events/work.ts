import { z } from 'zod';
import { attachments } from '../attachments.ts';
import { reviewVerdicts, testsTried } from '../evidence.ts';
import { blocker } from '../failures.ts';
import { forgePullRequest } from '../forges.ts';
import { askedHosts } from '../hosts.ts';
import { answerText, plan, questions, taskText } from '../plans.ts';
import { commitId, id, noFields, seq } from '../primitives.ts';
import { subject } from '../subjects.ts';
import {
  approvalDecision,
  approvalRequest,
  checkResult,
  commandResult,
  missingContent,
  storedComment,
  taskOrigin,
} from '../tasks.ts';
import { storableText } from '../text.ts';
import { copiedExchange, messageText } from './conversation.ts';

function producing<Payload extends z.ZodType>(
  payload: Payload,
): { producing: true; payload: Payload } {
  return { producing: true, payload };
}

/** A `base_check` is the check on the task's base, run to learn whether a failure is the task's own. */
const purpose = z.enum(['setup', 'check', 'base_check']);
const change = z.strictObject({ baseCommit: commitId, commit: commitId });
const ofWorkstream = z.strictObject({ workstreamId: id, title: storableText });
const changeWithConflicts = change.extend({ conflicts: z.array(storableText) });

/** What only producing work can cause, from the idea to the delivery. */
export const workEvents = {
  'promotion.received': producing(z.strictObject({ fromSessionId: id })),
  'promotion.copied': producing(copiedExchange),

  'ideation.started': producing(
    z.strictObject({ text: messageText.optional(), attachments, subject: subject.optional() }),
  ),
  'questions.asked': producing(z.strictObject({ questions })),
  'questions.answered': producing(
    z.strictObject({
      answers: z.array(z.strictObject({ question: storableText, answer: answerText })),
      subject: subject.optional(),
    }),
  ),
  /** With `workstreamId`, the Criativo means it to continue that workstream. */
  'plan.proposed': producing(plan.extend({ workstreamId: id.optional() })),
  'plan.accepted': producing(
    z.strictObject({
      proposedSeq: seq,
      plan,
      executionSessionId: id,
      taskIds: z.array(id),
      workstreamId: id.optional(),
    }),
  ),
  /** In the execution session, when the plan was accepted in another. */
  'plan.received': producing(z.strictObject({ fromSessionId: id, title: storableText })),

  'execution.activated': producing(noFields),
  'execution.delivered': producing(
    change.extend({ branch: storableText, workstreamId: id.optional() }),
  ),
  'breaker.tripped': producing(z.strictObject({ taskIds: z.array(id) })),
  'breaker.reset': producing(noFields),

  /** "Build it now", in the session where it was typed. The other `workstream.*` events are in the execution session. */
  'workstream.requested': producing(ofWorkstream.extend({ text: storableText, attachments })),
  'workstream.opened': producing(ofWorkstream.extend({ baseBranch: storableText })),
  'workstream.shipped': producing(ofWorkstream),
  'workstream.abandoned': producing(ofWorkstream),
  'workstream.reopened': producing(ofWorkstream),
  /** Its pull request has been opened, closed, reopened or merged. */
  'workstream.pull_request_changed': producing(
    ofWorkstream.extend(forgePullRequest.pick({ number: true, url: true, state: true }).shape),
  ),
  /** This many comments and failed checks have come to its pull request. */
  'workstream.feedback_arrived': producing(ofWorkstream.extend({ count: z.int() })),

  'task.created': producing(
    taskText.extend({
      description: storableText,
      /** Without it, the task is in the default workstream. */
      workstreamId: id.optional(),
      origin: taskOrigin.optional(),
      number: z.int(),
      dependsOn: z.array(id),
      brief: storableText,
      attachments,
      /** Of a task that Rumo made because the base conflicts with its workstream. */
      baseMerge: changeWithConflicts.extend({ incomingBase: commitId }).optional(),
      /** The same, for a conflict with what people pushed to the workstream's branch. Their commit holds the base at `pushedBase`. */
      pushMerge: changeWithConflicts
        .extend({ incomingPush: commitId, pushedBase: commitId })
        .optional(),
    }),
  ),
  'task.started': producing(noFields),
  'task.prepared': producing(z.strictObject({ baseCommit: commitId, missing: missingContent })),
  'task.committed': producing(changeWithConflicts),
  /** The commit message that its agent proposes. */
  'task.described': producing(z.strictObject({ message: storableText })),
  'task.check_requested': producing(noFields),
  /** The verdict on the task's change, whether the check ran just now or had run on the same files before. */
  'task.checked': producing(checkResult),
  'task.hosts_refused': producing(z.strictObject({ hosts: askedHosts })),
  'task.returned': producing(
    z.strictObject({
      reason: z.enum(['check_failed', 'conflict', 'conflict_unresolved']),
      detail: storableText,
      /** The base fails in the same way, so the change has added no failure. */
      baseFails: z.boolean().optional(),
      /** Where the agent's commands find the whole log. */
      logPath: storableText.optional(),
    }),
  ),
  'task.submitted': producing(noFields),
  /** Rumo is to learn whether these test files fail without the rest of the change. */
  'task.tests_requested': producing(change.extend({ files: z.array(storableText) })),
  'task.tests_tried': producing(
    testsTried.extend({ commit: commitId, files: z.array(storableText) }),
  ),
  /** Asks for the Reviewer's turn. With `thenMerge`, only its verdicts stand between the task and an automatic merge. */
  'task.review_requested': producing(change.extend({ thenMerge: z.boolean() })),
  'task.reviewed': producing(reviewVerdicts.extend({ commit: commitId })),
  /** A person has written one file on top of the commit `from`, which gave `commit`. */
  'task.edited': producing(change.extend({ from: commitId, path: storableText })),
  /** A person has gone back from the commit `from`. The new `commit` has the files of `checkpoint`, and the agent's words up to `toSeq`, with its `message`, are those that describe it. */
  'task.restored': producing(
    change.extend({
      from: commitId,
      checkpoint: commitId,
      toSeq: seq,
      message: storableText.nullable(),
    }),
  ),
  'task.changes_requested': producing(
    z.strictObject({ text: storableText, comments: z.array(storedComment), attachments }),
  ),
  'task.merge_requested': producing(
    z.strictObject({
      commit: commitId,
      pastFailingCheck: z.boolean().optional(),
      message: storableText.optional(),
    }),
  ),
  /** Its workstream's tip has moved from `baseCommit` to `commit`. */
  'task.merged': producing(change),
  /** The same, to take the task back out. */
  'task.reverted': producing(change),
  'task.blocked': producing(blocker),
  'task.retried': producing(z.strictObject({ after: blocker.nullable() })),
  'task.cancelled': producing(noFields),

  'command.started': producing(z.strictObject({ purpose, command: storableText })),
  'command.ended': producing(commandResult.extend({ purpose })),
  'approval.requested': producing(approvalRequest.extend({ approvalId: id })),
  'approval.decided': producing(approvalDecision.extend({ approvalId: id })),
};
