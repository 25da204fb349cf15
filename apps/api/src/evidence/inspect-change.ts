import { toStorable } from '@rumo/contract';
import { findFlags, testFileMatcher } from '@rumo/evidence';
import { type Change, clonePath, listChanges } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { getProjectRow } from '../projects/get-project.ts';
import type { ChangeFacts } from '../tasks/decide-after-run.ts';
import type { TaskState } from '../tasks/task-state.ts';

export async function findTestFiles(
  ctx: Context,
  project: ProjectRow,
  change: Change,
): Promise<{ files: string[]; isWholeChange: boolean }> {
  const changes = await listChanges(clonePath(ctx.dataDir, project.id), change);
  const isTest = testFileMatcher(project.testFiles);
  const tests = changes.filter(({ path }) => isTest(path));
  // A test that is only deleted cannot be run. That is for a flag to tell.
  if (tests.every(({ status }) => status === 'deleted')) return { files: [], isWholeChange: false };
  const files = tests.flatMap(({ path, oldPath }) =>
    oldPath && isTest(oldPath) ? [path, oldPath] : [path],
  );
  return { files: files.map(toStorable), isWholeChange: tests.length === changes.length };
}

/** What deciding on a task that has passed its check needs from git, which is read before the transaction. */
export async function inspectPassed(
  ctx: Context,
  { projectId, baseCommit, commit, check }: TaskState,
): Promise<ChangeFacts | undefined> {
  const project = await getProjectRow(ctx, projectId);
  // Without a check there is nothing to try the tests with, and no automatic merge.
  if (check === null || baseCommit === null || commit === null) return undefined;
  const change = { baseCommit, commit };
  const mayHold = project.autoMerge && project.holdOnFlags;
  return {
    testFiles: (await findTestFiles(ctx, project, change)).files,
    isHeldByFlag:
      mayHold && (await findFlags(clonePath(ctx.dataDir, projectId), change, project)).length > 0,
  };
}
