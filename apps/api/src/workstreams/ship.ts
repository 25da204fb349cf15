import type { Actor, BodyOf, Delivery } from '@rumo/contract';
import { ForgeError } from '@rumo/forge';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { changeTask } from '../tasks/change-tasks.ts';
import { waitForMerge } from '../tasks/merge-task.ts';
import type { TaskKey } from '../tasks/read-tasks.ts';
import { commandTask } from '../tasks/record.ts';
import { deliveryWait } from './check-tip.ts';
import { deliver, type DeliveryRequest } from './deliver.ts';
import { sendPullRequest } from './pull-requests/send.ts';
import { getWorkstreamRow, pullRequestOf, type WorkstreamKey } from './rows.ts';
import { settleWorkstream } from './settle.ts';
import { catchUp } from './watch.ts';

/** An open pull request now holds another commit. If the forge cannot be told, its body still names the one that it speaks of. */
async function renewBody(ctx: Context, request: DeliveryRequest): Promise<void> {
  const { forge } = await getProjectRow(ctx, request.projectId);
  if (!forge || pullRequestOf(await getWorkstreamRow(ctx, request))?.state !== 'open') return;
  await sendPullRequest(ctx, request, {}).catch((error: unknown) => {
    if (!(error instanceof ForgeError)) throw error;
  });
}

/** It looks first, so that nothing is pushed to the branch of a pull request that has just been merged. */
export async function deliverWorkstream(ctx: Context, request: DeliveryRequest): Promise<Delivery> {
  await catchUp(ctx, request);
  const delivery = await deliver(ctx, request);
  await renewBody(ctx, request);
  // Where there is no command to merge it, Rumo has advanced the base itself.
  if (delivery.mergeCommand === null) await settleWorkstream(ctx, request);
  return delivery;
}

/** Merges a task, and sends its workstream as far as the project lets it go. Asked again, it goes on from where it failed. */
export async function shipTask(
  outer: Context,
  key: TaskKey,
  { actor, ...merge }: BodyOf<'shipTask'> & { actor: Actor },
): Promise<WorkstreamKey> {
  await changeTask(outer, key, (ctx, task) =>
    commandTask(ctx, task, { type: 'merge', actor, ...merge }),
  );
  const task = await waitForMerge(outer, key, deliveryWait(outer));
  if (task?.status !== 'merged')
    throw new RumoError(
      'not_merged',
      'The task has not been merged, so nothing was delivered. The task says what it waits for.',
    );

  const { projectId, workstreamId } = task;
  const request = { projectId, workstreamId, actor };
  const { forge } = await getProjectRow(outer, projectId);
  await (forge && workstreamId !== projectId
    ? sendPullRequest(outer, request, {})
    : deliverWorkstream(outer, request));
  return request;
}
