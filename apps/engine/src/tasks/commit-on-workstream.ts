import { commitMessageOf } from '@rumo/contract';
import {
  addTrailers,
  type Change,
  clonePath,
  commitResolvedBase,
  commitTree,
  commitWithPushed,
  listChangedPaths,
} from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';

/** The workstream's next commit, which has the files of `change.commit`, and credits the person and the agents. */
export async function commitOnWorkstream(
  { dataDir, task, run }: TaskJob,
  change: Change,
): Promise<string> {
  const { project, workstream, credit, deliveredCommits } = run;
  const clone = clonePath(dataDir, project.id);
  const paths = await listChangedPaths(clone, change);
  const trailers = credit?.agents.map((model) => `Assisted-by: Rumo dev agent (${model})`) ?? [];
  const message = await addTrailers(clone, commitMessageOf(task, paths), trailers);
  const work = { tree: change.commit, message, author: credit?.author };

  const { baseCommit: tip } = change;
  const integration = { commit: tip, baseCommit: project.integrationBase ?? tip };
  if (task.incomingBase !== null) {
    const move = {
      integration,
      base: task.incomingBase,
      deliveredCommits,
      mayRewrite: workstream?.mayRewrite,
    };
    return commitResolvedBase(clone, move, work);
  }
  if (task.incomingPush !== null) {
    const move = {
      integration,
      pushed: task.incomingPush,
      known: workstream?.branchCommit ?? null,
    };
    return commitWithPushed(clone, move, work);
  }
  return paths.length === 0 ? tip : commitTree(clone, { ...work, parents: [tip] });
}
