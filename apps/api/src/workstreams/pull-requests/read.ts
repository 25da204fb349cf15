import { isDeepStrictEqual } from 'node:util';
import {
  type Actor,
  type ForgePullRequest,
  forgePullRequest,
  type PullRequest,
  toStorable,
} from '@rumo/contract';
import { ForgeError } from '@rumo/forge';
import { findForgeClient } from '../../forges/project-forge.ts';
import { rumo } from '../../platform/caller.ts';
import type { Context } from '../../platform/context.ts';
import { Prisma } from '../../platform/database/client.ts';
import { RumoError } from '../../platform/errors.ts';
import { toProblem } from '../../platform/http/to-problem.ts';
import { changeWorkstream, commandWorkstream } from '../record.ts';
import { getWorkstreamRow, pullRequestOf, type WorkstreamKey } from '../rows.ts';
import { showWorkstream } from '../show-workstreams.ts';

/** Anyone can write a comment, with characters that the database would refuse. */
function storable(pullRequest: ForgePullRequest): ForgePullRequest {
  const text = JSON.stringify(pullRequest, (_key, value: unknown) =>
    typeof value === 'string' ? toStorable(value) : value,
  );
  return forgePullRequest.parse(JSON.parse(text));
}

export async function storePullRequest(
  outer: Context,
  key: WorkstreamKey,
  read: ForgePullRequest,
  actor: Actor,
): Promise<void> {
  const pullRequest = storable(read);
  const stored = await getWorkstreamRow(outer, key);
  if (stored.forgeProblem === null && isDeepStrictEqual(pullRequestOf(stored), pullRequest)) return;
  await changeWorkstream(outer, key, async (ctx, row) => {
    // A merge is final, so this was read before it, and has been overtaken.
    const known = pullRequestOf(row);
    if (known?.url === pullRequest.url && known.state === 'merged') return;
    await commandWorkstream(ctx, row, { type: 'observe', pullRequest }, actor);
    await ctx.db.workstream.update({
      where: { id: row.id },
      data: {
        pullRequest,
        forgeProblem: Prisma.DbNull,
        lastNewsAt: new Date(),
        nextLookAt: new Date(),
      },
    });
  });
}

/** Reads the workstream's pull request, if it has one that can still change. A failure is kept for people to see, and thrown. */
export async function readPullRequestAfresh(ctx: Context, key: WorkstreamKey): Promise<void> {
  const row = await getWorkstreamRow(ctx, key);
  const known = pullRequestOf(row);
  if (!known || known.state === 'merged') return;
  try {
    const read = await (await findForgeClient(ctx, key.projectId))?.readPullRequest(known.number);
    // The project has been connected to another repository, where that number is someone else's.
    if (read && (read.url === known.url || read.branch === known.branch))
      await storePullRequest(ctx, key, read, rumo);
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    const { code, detail } = toProblem(error, ctx.log);
    const forgeProblem = { code, detail: toStorable(detail) };
    if (!isDeepStrictEqual(row.forgeProblem, forgeProblem)) {
      await ctx.db.workstream.update({ where: { id: row.id }, data: { forgeProblem } });
      ctx.announce({ type: 'tasks.changed', projectId: key.projectId });
    }
    throw error;
  }
}

/** As it was last read. */
export async function showPullRequest(ctx: Context, key: WorkstreamKey): Promise<PullRequest> {
  const { pullRequest } = await showWorkstream(ctx, key);
  if (!pullRequest)
    throw new RumoError('no_pull_request', 'This workstream has no pull request. Open one first.');
  return pullRequest;
}
