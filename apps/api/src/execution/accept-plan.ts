import { randomUUID } from 'node:crypto';
import {
  type Actor,
  type BodyOf,
  type Plan,
  planErrors,
  refOfWorkstream,
  type ResponseOf,
} from '@rumo/contract';
import { passOnAttachments } from '../attachments/pass-on.ts';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import { findLastEvent } from '../events/find-last-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import { findIssueLink } from '../forges/issues.ts';
import type { Context } from '../platform/context.ts';
import { lockProjectAndSession } from '../platform/database/locks.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { getSession } from '../sessions/get-session.ts';
import { holdRef } from '../sessions/hold-ref.ts';
import { addTask } from '../tasks/add-task.ts';
import { findTasks, showTasks } from '../tasks/read-tasks.ts';
import { changeTasks } from '../tasks/change-tasks.ts';
import { findBranches, type Branches, openWorkstream } from '../workstreams/open-workstream.ts';
import { activateExecution } from './activate-execution.ts';

type Acceptance = BodyOf<'acceptPlan'> & SessionKey & { actor: Actor };

/** The issue that the plan's idea links to. The idea is the first thing said since the last plan was accepted. */
async function findIssueOfIdea(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
): Promise<string | undefined> {
  const { seq = 0 } = (await findLastEvent(ctx, sessionId, ['plan.accepted'])) ?? {};
  const [idea] = await ctx.db.$queryRaw<{ text: string }[]>`
    SELECT payload->>'text' AS text FROM session_events
    WHERE session_id = ${sessionId}::uuid AND task_id IS NULL AND seq > ${seq}
      AND type IN ('ideation.started', 'message.sent') AND payload->>'text' IS NOT NULL
    ORDER BY seq LIMIT 1`;
  return idea && (await findIssueLink(ctx, projectId, idea.text))?.url;
}

/** With `branches`, the plan gets a new workstream. */
async function startBuilding(
  ctx: Context,
  { projectId, sessionId, actor, workstreamId: named = projectId }: Acceptance,
  { plan, branches }: { plan: Plan; branches: Branches | null },
): Promise<{ executionSessionId: string; taskIds: string[]; workstreamId: string }> {
  const origin = { projectId, sessionId };
  const errors = planErrors(plan);
  if (errors.length > 0) throw invalidFields(errors);

  const { id: executionSessionId } = await activateExecution(ctx, { projectId, sessionId, actor });
  const home = { projectId, sessionId: executionSessionId };
  if (executionSessionId !== sessionId) {
    await appendSessionEvent(ctx, {
      ...home,
      actor,
      type: 'plan.received',
      payload: { fromSessionId: sessionId, title: plan.title },
    });
  }
  const { title, brief } = plan;
  const workstreamId = branches
    ? await openWorkstream(ctx, home, {
        ...branches,
        actor,
        title,
        brief,
        originSessionId: sessionId,
        issueUrl: await findIssueOfIdea(ctx, origin),
      })
    : named;
  if (workstreamId !== projectId) await holdRef(ctx, origin, refOfWorkstream(workstreamId));

  const tasks = plan.tasks.map((task) => ({ ...task, id: randomUUID() }));
  const attachments = await passOnAttachments(ctx, origin.sessionId, home);
  await changeTasks(ctx, home, async () => {
    for (const { key: _key, dependsOn: keys, ...task } of tasks) {
      const dependsOn = tasks.filter(({ key }) => keys.includes(key)).map(({ id }) => id);
      await addTask(ctx, home, { ...task, workstreamId, dependsOn, brief, actor, attachments });
    }
  });
  return { executionSessionId, workstreamId, taskIds: tasks.map(({ id }) => id) };
}

/** A plan that has been accepted gives the same answer again, so a second click builds nothing twice. */
export async function acceptPlan(
  outer: Context,
  acceptance: Acceptance,
): Promise<ResponseOf<'acceptPlan'>> {
  const { projectId, sessionId, actor, proposedSeq, workstreamId, baseBranch, ...edits } =
    acceptance;
  if (baseBranch !== undefined && workstreamId !== 'new')
    throw invalidFields([{ field: 'baseBranch', message: 'is only for a workstreamId of "new"' }]);
  const branches = workstreamId === 'new' ? await findBranches(outer, projectId, baseBranch) : null;
  return outer.transaction(async (ctx) => {
    await lockProjectAndSession(ctx, { projectId, sessionId });
    await assertSessionTakes(ctx, sessionId, 'plan.accepted');
    const last = await findLastEvent(ctx, sessionId, ['plan.proposed', 'plan.accepted']);
    if (!last)
      throw new RumoError('no_plan', 'The Criativo has proposed no plan here. Ask it for one.');
    const latestSeq = last.type === 'plan.proposed' ? last.seq : last.payload.proposedSeq;
    if ((proposedSeq ?? latestSeq) !== latestSeq) {
      throw new RumoError(
        'plan_outdated',
        'There is a newer version of this plan. Read that one first.',
      );
    }

    let accepted;
    if (last.type === 'plan.accepted') {
      accepted = last.payload;
    } else {
      const { workstreamId: _suggested, ...proposed } = last.payload;
      const plan = { ...proposed, ...edits };
      accepted = {
        proposedSeq: last.seq,
        plan,
        ...(await startBuilding(ctx, acceptance, { plan, branches })),
      };
      await appendSessionEvent(ctx, { sessionId, actor, type: 'plan.accepted', payload: accepted });
    }
    return {
      session: await getSession(ctx, { id: accepted.executionSessionId }),
      items: await showTasks(ctx, await findTasks(ctx, { ids: accepted.taskIds })),
    };
  });
}
