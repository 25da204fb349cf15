import type { PreviewTarget } from '@rumo/contract';
import { branchTip, clonePath } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { getTask, unfinished } from '../tasks/read-tasks.ts';
import { changeOf } from '../tasks/task-diff.ts';
import { getWorkstreamRow } from '../workstreams/rows.ts';
import type { PreviewRow } from './rows.ts';

/** What is previewed: the task if there is one, and otherwise the workstream with this id. */
export type Subject = Pick<PreviewRow, 'id' | 'projectId' | 'taskId'>;

async function findTaskTarget(
  ctx: Context,
  { id, projectId }: Subject,
): Promise<PreviewTarget | null> {
  const task = await getTask(ctx, { projectId, taskId: id });
  if (!unfinished.some((status) => status === task.status)) return null;
  const change = await changeOf(ctx, task);
  if (change) return { ...change, hasHadNetwork: task.hasHadNetwork };
  throw new RumoError('nothing_to_preview', 'This task has not started, so it has no files yet.');
}

async function findWorkstreamTarget(
  ctx: Context,
  { id, projectId }: Subject,
): Promise<PreviewTarget | null> {
  const row = await getWorkstreamRow(ctx, { projectId, workstreamId: id });
  if (row.status !== 'open') return null;
  const commit = row.commit ?? (await branchTip(clonePath(ctx.dataDir, projectId), row.baseBranch));
  return { commit, baseCommit: commit, hasHadNetwork: false };
}

/** The commit that a task's diff shows, or a workstream's tip. `null` once the task has ended, or the workstream has closed. */
export function findTarget(ctx: Context, subject: Subject): Promise<PreviewTarget | null> {
  return subject.taskId ? findTaskTarget(ctx, subject) : findWorkstreamTarget(ctx, subject);
}
