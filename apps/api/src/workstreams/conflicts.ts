import { randomUUID } from 'node:crypto';
import { excerpt, limits } from '@rumo/contract';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import { inExecutionSession } from '../sessions/in-execution-session.ts';
import { addTask, type NewTask } from '../tasks/add-task.ts';
import { findTasks, unfinished } from '../tasks/read-tasks.ts';
import { getWorkstreamRow } from './rows.ts';

/** Makes the task that resolves a conflict with the base or with what people pushed, unless one is at it already. */
export function delegateConflict(
  outer: Context,
  { id: workstreamId, projectId, commit, baseBranch, branch }: WorkstreamRow,
  merge: Pick<NewTask, 'baseMerge' | 'pushMerge'>,
): Promise<void> {
  const incoming = merge.baseMerge ? baseBranch : branch;
  return inExecutionSession(outer, projectId, async (ctx, key) => {
    const open = await findTasks(ctx, { workstreamId, statuses: unfinished });
    const now = await getWorkstreamRow(ctx, { projectId, workstreamId });
    if (open.some(({ origin }) => origin === 'conflict') || now.commit !== commit) return;
    await addTask(ctx, key, {
      id: randomUUID(),
      workstreamId,
      origin: 'conflict',
      actor: rumo,
      title: excerpt(`Merge ${incoming} into the work done here`, limits.titleCharacters - 1),
      description: `The branch ${incoming} has changed lines that merged tasks changed too. Resolve the conflicts, keeping what both sides meant.`,
      acceptanceCriteria: [],
      dependsOn: [],
      brief: '',
      ...merge,
    });
  });
}
