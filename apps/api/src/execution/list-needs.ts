import {
  type Need,
  need,
  type Page,
  type PageQuery,
  type Session,
  waitingStatuses,
  type Workstream,
} from '@rumo/contract';
import { awaitedBy, type OpenOffers } from '@rumo/transcript';
import { visibleProjects } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { toPage } from '../platform/paging.ts';
import { pageClauses } from '../sessions/list-sessions.ts';
import { sessionJson } from '../sessions/session-json.ts';
import { findTasks, unfinished } from '../tasks/read-tasks.ts';
import { openFeedbackOf } from '../workstreams/pull-requests/feedback.ts';
import { findWorkstreams } from '../workstreams/show-workstreams.ts';

type WaitingWorkstream = Need['workstreams'][number] & { projectId: string };

function toWaiting(
  { id, projectId, title, pullRequest }: Workstream,
  waitsFor: WaitingWorkstream['waitsFor'],
): WaitingWorkstream {
  const { comments, checks } = openFeedbackOf(pullRequest);
  return { id, projectId, title, waitsFor, comments: comments.length, failedChecks: checks.length };
}

async function findWithFeedback(ctx: Context, caller: Caller): Promise<WaitingWorkstream[]> {
  const proposed = await findWorkstreams(ctx, {
    status: 'open',
    nextLookAt: { not: null },
    pullRequest: { path: ['state'], equals: 'open' },
    project: visibleProjects(caller),
  });
  return proposed
    .map((workstream) => toWaiting(workstream, 'feedback'))
    .filter(({ comments, failedChecks }) => comments + failedChecks > 0);
}

async function findForMaintainer(ctx: Context, caller: Caller): Promise<WaitingWorkstream[]> {
  const found = await findWorkstreams(ctx, {
    status: 'open',
    project: caller.admin ? {} : { members: { some: { userId: caller.id, role: 'maintainer' } } },
    OR: [
      { forgeProblem: { path: ['code'], equals: 'forge_token_refused' } },
      { undelivered: { isEmpty: false }, tasks: { none: { status: { in: unfinished } } } },
    ],
  });
  return found.flatMap((workstream) => {
    const { forgeProblem, isDefault, pullRequest } = workstream;
    if (forgeProblem?.code === 'forge_token_refused') return toWaiting(workstream, 'token');
    return isDefault || pullRequest?.state === 'closed' ? [] : toWaiting(workstream, 'delivery');
  });
}

/** Each is listed once, for the first thing that it waits for. */
async function findWaitingWorkstreams(ctx: Context, caller: Caller): Promise<WaitingWorkstream[]> {
  const found = [
    ...(await findWithFeedback(ctx, caller)),
    ...(await findForMaintainer(ctx, caller)),
  ];
  const order = need.shape.workstreams.element.shape.waitsFor.options;
  return found
    .toSorted((a, b) => order.indexOf(a.waitsFor) - order.indexOf(b.waitsFor))
    .filter(({ id }, index, all) => all.findIndex((each) => each.id === id) === index);
}

/** Across the projects in which the caller can do something about it. */
export async function listNeeds(
  ctx: Context,
  { caller, ...query }: PageQuery & { caller: Caller },
): Promise<Page<Need>> {
  const workstreams = await findWaitingWorkstreams(ctx, caller);
  // The few that wait are found first, each sort through an index, so no query walks every session.
  const rows = await ctx.query<
    OpenOffers & { id: string; session: Session; activated: boolean }
  >(Prisma.sql`
    WITH waiting AS MATERIALIZED (
      SELECT * FROM sessions WHERE id = ANY(ARRAY(
        SELECT id FROM sessions WHERE status = 'active' AND (questions_seq IS NOT NULL OR plan_seq IS NOT NULL OR breaker_tripped)
        UNION SELECT session_id FROM tasks WHERE status = ANY(${waitingStatuses})
        UNION SELECT session_id FROM approvals WHERE task_id IS NULL AND status = 'pending'
        UNION SELECT id FROM sessions
          WHERE project_id = ANY(${workstreams.map(({ projectId }) => projectId)}::uuid[]) AND activated AND status = 'active'
      ))
    )
    SELECT id::text, ${sessionJson} AS session, questions_seq AS "questionsSeq", plan_seq AS "planSeq",
      breaker_tripped AS "breakerTripped", activated,
      EXISTS (SELECT FROM approvals WHERE session_id = session.id AND task_id IS NULL AND status = 'pending') AS "awaitsApproval"
    FROM (
      SELECT * FROM waiting
      WHERE status = 'active' AND (${caller.admin} OR project_id IN (
        SELECT project_id FROM members WHERE user_id = ${caller.id}::uuid AND role <> 'viewer'
      ))
      ${pageClauses(query, 'lastActivityAt')}
    ) AS session
    ORDER BY last_activity_at DESC, session.id DESC`);
  const { items, nextCursor } = toPage(rows, query.limit, ({ session }) => session.lastActivityAt);
  const tasks = await findTasks(ctx, {
    sessionIds: items.map(({ id }) => id),
    statuses: waitingStatuses,
  });
  return {
    nextCursor,
    items: items.map((row) =>
      need.parse({
        ...row,
        awaiting: awaitedBy(row),
        tasks: tasks.filter(({ sessionId }) => sessionId === row.id),
        workstreams: workstreams.filter(
          ({ projectId }) => row.activated && projectId === row.session.projectId,
        ),
      }),
    ),
  };
}
