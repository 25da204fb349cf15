import { excerpt, type RunTask } from '@rumo/contract';
import { readDiff, type Snapshot } from '@rumo/git';
import type { Topics } from '../history/history.ts';
import { criteriaOf } from '../tools/submit-review.ts';
import { changeOf } from '../worktrees/task-worktree.ts';

const diffCharacters = 40_000;

function describeResult({ check, commit }: RunTask): string {
  if (check?.commit !== commit || !check) return 'No test has been run on the change.';
  return `Rumo has run the project's check on the change, and it ${check.exitCode === 0 ? 'passed' : 'failed'}: ${check.command}`;
}

/** What was asked and what has changed, and nothing that the dev agent has said about it. */
export async function describeForReview(task: RunTask, base: Snapshot): Promise<Topics> {
  const { commit } = changeOf(task);
  const criteria = criteriaOf(task).map((criterion, index) => `${index + 1}. ${criterion}`);
  const diff = await readDiff(base, { ...base, commit });
  return {
    commands: describeResult(task),
    plan: task.brief && `The plan that the task is part of:\n${task.brief}`,
    task: [`The task: ${task.title}`, task.description, `Its criteria:\n${criteria.join('\n')}`]
      .filter(Boolean)
      .join('\n\n'),
    change: `You see the files after the change. This is the change; if it is cut short, git_diff from ${base.commit.slice(0, 12)} gives the rest.\n\n${excerpt(diff, diffCharacters)}`,
  };
}
