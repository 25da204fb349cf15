import { isDeepStrictEqual } from 'node:util';
import {
  type Evidence,
  isAtWork,
  type NewTests,
  newTests,
  withoutCommitMessage,
} from '@rumo/contract';
import { findFlags } from '@rumo/evidence';
import { type Change, clonePath } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { findLastReply } from '../tasks/last-reply.ts';
import { changeOf } from '../tasks/task-diff.ts';
import { listTaskEvents } from '../tasks/task-events.ts';
import type { TaskState } from '../tasks/task-state.ts';
import { evidenceEvents, foldEvidence } from './fold-evidence.ts';
import { findTestFiles } from './inspect-change.ts';

const noTests: NewTests = {
  outcome: 'none',
  reason: null,
  withoutChange: null,
  files: [],
  isWholeChange: false,
};

/** What the log holds of a task's change, with the outcome of its tests as a person is told it. */
export async function readRecorded(
  ctx: Context,
  task: TaskState,
  change: Change,
): Promise<Pick<Evidence, 'check' | 'newTests' | 'review'>> {
  const project = await getProjectRow(ctx, task.projectId);
  // The run is looked for before the log is read, so that one which ends in between is found in the log.
  const isTrying = (await ctx.db.run.count({ where: { taskId: task.id, job: 'try_tests' } })) > 0;
  const { tests, ...recorded } = foldEvidence(
    await listTaskEvents(ctx, task.id, evidenceEvents),
    change.commit,
  );
  const untried = { ...noTests, ...(await findTestFiles(ctx, project, change)) };

  function describeTests(): NewTests {
    if (untried.files.length === 0) return noTests;
    if (tests && isDeepStrictEqual(tests.files, untried.files))
      return newTests.parse({ ...untried, ...tests });
    if (project.checkCommand === null)
      return { ...untried, outcome: 'unknown', reason: 'no_check' };
    const isComing =
      isTrying || task.status === 'queued' || (isAtWork(task) && task.stage !== 'merge');
    return isComing
      ? { ...untried, outcome: 'pending' }
      : { ...untried, outcome: 'unknown', reason: 'not_run' };
  }
  return { ...recorded, newTests: describeTests() };
}

export async function getEvidence(ctx: Context, task: TaskState): Promise<Evidence> {
  const change = await changeOf(ctx, task);
  const account =
    withoutCommitMessage((await findLastReply(ctx, task.id, task.restoredToSeq)) ?? '') || null;
  if (!change)
    return { commit: null, check: null, newTests: noTests, flags: [], review: null, account };
  const project = await getProjectRow(ctx, task.projectId);
  const flags = await findFlags(clonePath(ctx.dataDir, task.projectId), change, project);
  return { commit: change.commit, ...(await readRecorded(ctx, task, change)), flags, account };
}
