import type { Run } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma, type RunRow } from '../platform/database/client.ts';
import { findAuthor, findModels } from '../tasks/credit.ts';
import { findDeliveredCommits } from '../workstreams/deliveries.ts';
import { mayRewrite, type SentWork } from '../workstreams/rows.ts';

export interface RunWorkstream
  extends SentWork, Pick<Run['project'], 'baseBranch' | 'integrationCommit' | 'integrationBase'> {
  title: string;
  branch: string | null;
  branchCommit: string | null;
}

/** The workstream of a run's task, as a subquery. */
export function runWorkstreamJson({ taskId }: RunRow): Prisma.Sql {
  return Prisma.sql`(
    SELECT json_build_object(
      'id', id, 'projectId', project_id, 'title', title, 'baseBranch', base_branch, 'branch', branch, 'sentCommit', sent_commit,
      'branchCommit', branch_commit, 'integrationCommit', commit, 'integrationBase', base_commit
    ) FROM workstreams WHERE id = (SELECT workstream_id FROM tasks WHERE id = ${taskId}::uuid)
  )`;
}

/** What a run is told of its workstream. Only a merge needs what takes further statements. */
export async function describeWorkstream(
  ctx: Context,
  { job, taskId }: RunRow,
  workstream: RunWorkstream | null,
): Promise<Pick<Run, 'workstream' | 'credit' | 'deliveredCommits'>> {
  const merges = job === 'merge' && taskId !== null && workstream !== null;
  return {
    workstream: workstream && { ...workstream, mayRewrite: mayRewrite(workstream) },
    credit: merges
      ? { author: await findAuthor(ctx, taskId), agents: await findModels(ctx, [taskId]) }
      : null,
    deliveredCommits: merges ? await findDeliveredCommits(ctx, workstream) : [],
  };
}
