import type { BodyOf } from '@rumo/contract';
import type { ForgeClient } from '@rumo/forge';
import { getForgeClient } from '../../forges/project-forge.ts';
import type { Context } from '../../platform/context.ts';
import type { WorkstreamRow } from '../../platform/database/client.ts';
import { RumoError } from '../../platform/errors.ts';
import { waitFor } from '../../platform/wait-for.ts';
import { workstreamClosed } from '../../tasks/assert-takes-tasks.ts';
import { deliveryWait } from '../check-tip.ts';
import { deliver, type DeliveryRequest } from '../deliver.ts';
import { nothingToDeliver } from '../deliveries.ts';
import { getWorkstreamRow, isDefault, notOfDefault, pullRequestOf } from '../rows.ts';
import { settleWorkstream } from '../settle.ts';
import { draftPullRequest } from './draft.ts';
import { withOpeningLease } from './opening-lease.ts';
import { readPullRequestAfresh, storePullRequest } from './read.ts';

interface Sending {
  forge: ForgeClient;
  row: WorkstreamRow;
  branch: string;
  drafted: { title: string; body: string };
  edits: BodyOf<'sendPullRequest'>;
}

interface Sent {
  number: number;
  /** The body that it now has is one that Rumo has just written. */
  hasRumosBody: boolean;
}

async function open({ forge, row, branch, drafted, edits }: Sending): Promise<Sent> {
  // Another server may have opened it while this one waited for its turn.
  const found = await forge.findPullRequest(branch);
  if (found !== null) return { number: found, hasRumosBody: false };
  const request = { ...drafted, draft: false, ...edits, branch, base: row.baseBranch };
  return {
    number: await forge.openPullRequest(request),
    hasRumosBody: request.body === drafted.body,
  };
}

/** The body is written anew only while it is, word for word, what Rumo last wrote. */
async function update(
  { forge, row, drafted: { body }, edits }: Sending,
  number: number,
): Promise<Sent> {
  const current = await forge.readPullRequest(number);
  const renews =
    edits.body === undefined && current.body === row.writtenBody && current.body !== body;
  const changes = renews ? { ...edits, body } : edits;
  if (Object.keys(changes).length > 0) await forge.updatePullRequest(number, changes);
  return { number, hasRumosBody: renews };
}

async function assertNotClosed(forge: ForgeClient, row: WorkstreamRow): Promise<void> {
  if (row.status !== 'open') throw workstreamClosed(row.status);
  const known = pullRequestOf(row);
  if (known?.state !== 'closed' || (await forge.findPullRequest(known.branch)) !== null) return;
  throw new RumoError(
    'pull_request_closed',
    `Pull request #${known.number} was closed without being merged. Reopen it on the forge, or abandon this workstream.`,
  );
}

/** A merge does not wait for a task's tests to be tried, but the body that tells of them does. */
async function waitForEvidence(ctx: Context, workstreamId: string): Promise<void> {
  const where = { job: 'try_tests', task: { workstreamId, status: 'merged' } };
  await waitFor(
    ctx,
    { wakeOn: 'tasks.changed', ...deliveryWait(ctx) },
    async () => (await ctx.db.run.count({ where })) === 0 || null,
  );
}

/** Delivers, and then opens or updates the pull request. The forge is asked for one first, since a crash may have hidden it. */
export async function sendPullRequest(
  ctx: Context,
  request: DeliveryRequest,
  edits: Sending['edits'],
): Promise<void> {
  if (isDefault(await getWorkstreamRow(ctx, request))) throw notOfDefault('have a pull request');
  const forge = await getForgeClient(ctx, request.projectId);
  await readPullRequestAfresh(ctx, request);
  await settleWorkstream(ctx, request);
  await assertNotClosed(forge, await getWorkstreamRow(ctx, request));

  await waitForEvidence(ctx, request.workstreamId);
  const { branch } = await deliver(ctx, request);
  const row = await getWorkstreamRow(ctx, request);
  if (branch !== row.branch) throw nothingToDeliver();
  const sending = { forge, row, branch, edits, drafted: await draftPullRequest(ctx, row) };
  const found = await forge.findPullRequest(branch);
  const { number, hasRumosBody } = await (found === null
    ? withOpeningLease(ctx, request, () => open(sending))
    : update(sending, found));

  const pullRequest = await forge.readPullRequest(number);
  // A forge changes a body as it stores it, so what it gives back is what later reads are compared with.
  if (hasRumosBody)
    await ctx.db.workstream.update({
      where: { id: row.id },
      data: { writtenBody: pullRequest.body },
    });
  await storePullRequest(ctx, request, pullRequest, request.actor);
}
