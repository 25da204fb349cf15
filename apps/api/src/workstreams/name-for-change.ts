import { branchForTitle } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { TaskState } from '../tasks/task-state.ts';
import { listTakenBranches } from './branches.ts';
import { getWorkstreamRow, updateIfUnmoved } from './rows.ts';

/**
 * The title of "Build it now" is the start of a prompt, which is no name to send to a maintainer. So once
 * the agent has described the change, the branch is named for that, unless a person has named either.
 */
export async function nameBranchForChange(ctx: Context, task: TaskState): Promise<void> {
  const [subject] = task.message?.split('\n') ?? [];
  if (task.origin !== 'request' || !subject) return;
  const row = await getWorkstreamRow(ctx, task);
  const taken = await listTakenBranches(ctx, row.projectId, row.id);
  const isUnnamed =
    row.issueUrl === null &&
    row.title === task.title &&
    row.branch === branchForTitle(row.title, taken);
  if (isUnnamed && row.sentCommit === null)
    await updateIfUnmoved(ctx, row, { branch: branchForTitle(subject, taken) });
}
