import { commitMessageOf, excerpt, limits, toStorable } from '@rumo/contract';
import { clonePath, listChangedPaths } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { TaskState } from '../tasks/task-state.ts';
import { listTakenBranches } from './branches.ts';
import { getWorkstreamRow, updateIfUnmoved } from './rows.ts';
import { branchAfterRename } from './update-workstream.ts';

/**
 * The first title of "Build it now" is the start of a prompt, which is nothing to send to a maintainer. So the
 * workstream takes the subject of its first commit: as it is proposed, and then, with `isFinal`, as it is merged.
 */
export async function nameForChange(
  ctx: Context,
  task: TaskState,
  { isFinal }: { isFinal: boolean },
): Promise<void> {
  const { projectId, baseCommit, commit } = task;
  const row = await getWorkstreamRow(ctx, task);
  if (!row.isUnnamed || baseCommit === null || commit === null) return;
  const paths = await listChangedPaths(clonePath(ctx.dataDir, projectId), { baseCommit, commit });
  if (paths.length === 0) return;
  const [subject = ''] = commitMessageOf(task, paths).split('\n');
  const title = toStorable(excerpt(subject.trim(), limits.titleCharacters - 1));
  const branch = branchAfterRename(row, title, await listTakenBranches(ctx, projectId, row.id));
  await updateIfUnmoved(ctx, row, { title, branch, isUnnamed: !isFinal });
}
