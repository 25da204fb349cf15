import { toStorable } from '@rumo/contract';
import { findFlags, testFileMatcher } from '@rumo/evidence';
import { type Change, clonePath, listChangedPaths } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { getProjectRow } from '../projects/get-project.ts';
import type { Findings } from '../tasks/decide-after-run.ts';
import type { TaskState } from '../tasks/task-state.ts';

export async function findTestFiles(
  ctx: Context,
  project: ProjectRow,
  change: Change,
): Promise<{ files: string[]; isWholeChange: boolean }> {
  const paths = await listChangedPaths(clonePath(ctx.dataDir, project.id), change);
  const files = paths.filter(testFileMatcher(project.testFiles)).map(toStorable);
  return { files, isWholeChange: files.length > 0 && files.length === paths.length };
}

/** What deciding on a task that has passed its check needs from git, which is read before the transaction. */
export async function inspectPassed(
  ctx: Context,
  { projectId, baseCommit, commit }: TaskState,
): Promise<Findings | undefined> {
  const project = await getProjectRow(ctx, projectId);
  // Without a check there is nothing to try the tests with, and no automatic merge.
  if (project.checkCommand === null || baseCommit === null || commit === null) return undefined;
  const change = { baseCommit, commit };
  const mayHold = project.autoMerge && project.holdOnFlags;
  return {
    testFiles: (await findTestFiles(ctx, project, change)).files,
    isHeldByFlag:
      mayHold && (await findFlags(clonePath(ctx.dataDir, projectId), change, project)).length > 0,
  };
}
