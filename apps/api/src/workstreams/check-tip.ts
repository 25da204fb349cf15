import { randomUUID } from 'node:crypto';
import { clonePath, findMissingContent, haveSameFiles } from '@rumo/git';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import { inExecutionSession } from '../sessions/in-execution-session.ts';
import { addTask } from '../tasks/add-task.ts';
import { cancelOutdatedTasks } from '../tasks/cancel-tasks.ts';
import { waitForMerge } from '../tasks/merge-task.ts';
import { findTasks, getTask, unfinished } from '../tasks/read-tasks.ts';
import { commandTask, recordTaskEvents } from '../tasks/record.ts';
import { isMerging, type TaskState } from '../tasks/task-state.ts';
import { checkOf, updateIfUnmoved } from './rows.ts';

// A tip that no merge has checked gets a task that changes nothing and is merged at once. So it has the
// queue, the sandbox, the approvals and the log of any other check, and an agent can take up a failure.

/** How long a delivery waits for a merge or a check. It goes on when the person has left the page. */
export function deliveryWait(ctx: Context): { seconds: number; signal: AbortSignal } {
  return { seconds: 30 * 60, signal: ctx.stopping };
}

function isIdleCheck({ origin, hasStarted }: TaskState): boolean {
  return origin === 'check' && !hasStarted;
}

/** Gives the id of the task that checks the workstream, which is a new one unless there is one. */
async function startCheck(
  outer: Context,
  { id: workstreamId, projectId }: WorkstreamRow,
  commit: string,
): Promise<string> {
  const missing = await findMissingContent({ clone: clonePath(outer.dataDir, projectId), commit });
  return inExecutionSession(outer, projectId, async (ctx, key) => {
    const open = await findTasks(ctx, { workstreamId, statuses: unfinished });
    const earlier = open.find(({ origin }) => origin === 'check');
    // A person has run it again, and it passed.
    if (earlier?.status === 'in_review' && isIdleCheck(earlier))
      await commandTask(ctx, earlier, { type: 'merge', actor: rumo });
    if (earlier) return earlier.id;

    const id = randomUUID();
    await addTask(ctx, key, {
      id,
      workstreamId,
      origin: 'check',
      actor: rumo,
      title: "Pass the project's check",
      description:
        "This workstream has changed since it was last checked. It is delivered once the project's check passes on it.",
      acceptanceCriteria: [],
      dependsOn: [],
      brief: '',
    });
    await recordTaskEvents(ctx, await getTask(ctx, { projectId, taskId: id }), [
      { actor: rumo, type: 'task.prepared', payload: { baseCommit: commit, missing } },
      { actor: rumo, type: 'task.merge_requested', payload: { commit } },
    ]);
    return id;
  });
}

/**
 * Returns once the project's check has passed on the tip's files, or a maintainer has merged past its
 * failure. It runs only if that is not known, and this says whether it had to.
 */
export async function checkTip(
  ctx: Context,
  row: WorkstreamRow,
  { commit, command }: { commit: string; command: string },
): Promise<boolean> {
  const { id, projectId } = row;
  const last = checkOf(row);
  const isKnown =
    last?.command === command &&
    (await haveSameFiles(clonePath(ctx.dataDir, projectId), last.commit, commit));
  await cancelOutdatedTasks(
    ctx,
    id,
    (task) => isIdleCheck(task) && !isMerging(task) && (isKnown || task.baseCommit !== commit),
  );
  if (isKnown) {
    if (last.commit !== commit) await updateIfUnmoved(ctx, row, { check: { ...last, commit } });
    return false;
  }

  const key = { projectId, taskId: await startCheck(ctx, row, commit) };
  const { status, number } =
    (await waitForMerge(ctx, key, deliveryWait(ctx))) ?? (await getTask(ctx, key));
  if (status === 'merged') return true;
  throw new RumoError(
    'not_checked',
    `The workstream has changed since it was checked, and has not passed the check as it stands. See to task ${number}, then deliver again.`,
  );
}
