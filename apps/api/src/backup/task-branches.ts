import { type Outline, taskRef, withUnsavedFiles, workFolderOf } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { BackupJob } from './job.ts';
import type { ProjectAtSnapshot } from './take-snapshot.ts';

type Refs = Outline['refs'];

function findLatestWork(
  ctx: Context,
  { project, id, tip }: { project: ProjectAtSnapshot; id: string; tip: string },
  job: BackupJob,
): Promise<string> {
  const workFolder = workFolderOf(ctx.dataDir, { projectId: project.id, id, purpose: 'agent' });
  return withUnsavedFiles(workFolder, tip).catch((error: unknown) => {
    ctx.log.warn({ err: error, taskId: id }, "Could not read a task's worktree");
    job.report(
      `Task ${id} of "${project.name}" is kept as last committed: git cannot read its files`,
    );
    return tip;
  });
}

/**
 * Makes the refs of a clone agree with the snapshot's tasks. Refs and rows cannot be read together,
 * so refs are read on both sides of it. The later ones count, since a branch must not lack work that
 * the log tells of; the earlier ones have the branch of a task that ended in between.
 */
export async function settleTaskBranches(
  ctx: Context,
  { project, before, after }: { project: ProjectAtSnapshot; before: Refs; after: Refs },
  job: BackupJob,
): Promise<Refs> {
  const refs = Object.fromEntries(
    Object.entries(after).filter(([ref]) => !ref.startsWith(taskRef(''))),
  );
  for (const { id, status } of project.tasks) {
    if (status === 'merged') continue;
    const ref = taskRef(id);
    const tip = after[ref] ?? (status === 'cancelled' ? undefined : before[ref]);
    if (tip) refs[ref] = await findLatestWork(ctx, { project, id, tip }, job);
  }
  return refs;
}
