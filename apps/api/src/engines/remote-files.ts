import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type BodyOf, type ResponseOf, toStorable } from '@rumo/contract';
import { branchTip, clonePath, findCommit, latestTip, logPath, swapRef, taskRef } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { tryToFetch } from '../projects/read-repository.ts';
import { sourceOf } from '../projects/source.ts';
import { getTaskRun } from '../tasks/get-task-run.ts';
import { getLeasedRun, type Lease, usesWorktree } from '../runs/leases.ts';

// What an engine with a folder of its own has the server do, where one that shares the server's does it itself.

export async function fetchSource(
  ctx: Context,
  projectId: string,
  { branch, withOtherBranches }: BodyOf<'fetchSource'>,
): Promise<ResponseOf<'fetchSource'>> {
  const project = await getProjectRow(ctx, projectId);
  const clone = clonePath(ctx.dataDir, projectId);
  if (withOtherBranches) {
    const refreshError = await tryToFetch(ctx, project);
    return { commit: await branchTip(clone, branch), refreshError };
  }
  const { commit, refreshError } = await latestTip(clone, {
    source: await sourceOf(ctx, project),
    branch,
  });
  return { commit, refreshError: refreshError && toStorable(refreshError) };
}

/**
 * No lock can be held over git. So the branch is read, then the lease is checked, and the branch moves only if it is
 * still where it was: an engine that has lost its run can never undo what its successor has sent.
 */
export async function moveTaskBranch(
  ctx: Context,
  lease: Lease,
  commit: string | null,
): Promise<void> {
  const run = await getTaskRun(ctx, lease);
  if (!usesWorktree(run))
    throw new RumoError(
      'invalid_request',
      "Only a run that works in a task's worktree may move its branch.",
    );
  const clone = clonePath(ctx.dataDir, run.projectId);
  if (commit && !(await findCommit(clone, commit)))
    throw invalidFields([{ field: 'commit', message: 'must have been pushed' }]);

  const ref = taskRef(run.taskId);
  for (;;) {
    const from = await findCommit(clone, ref);
    await getLeasedRun(ctx, lease);
    if (from === commit || (await swapRef(clone, ref, { from, to: commit }))) return;
  }
}

export async function storeLog(
  ctx: Context,
  key: { projectId: string; logId: string },
  bytes: Buffer,
): Promise<void> {
  const file = logPath(ctx.dataDir, key);
  const draft = `${file}.${randomUUID()}`;
  await mkdir(path.dirname(file), { recursive: true });
  try {
    await writeFile(draft, bytes);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
