import path from 'node:path';
import { clonePath, GitError, type Outline, packObjects, readOutline } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { type Manifest, packEntry } from './format.ts';
import type { BackupJob } from './job.ts';
import type { ProjectAtSnapshot } from './take-snapshot.ts';
import { settleTaskBranches } from './task-branches.ts';

/** By project. One whose clone cannot be read is absent. */
type Outlines = Map<string, Outline>;

export async function readOutlines(ctx: Context, projects: { id: string }[]): Promise<Outlines> {
  const outlines: Outlines = new Map();
  for (const { id } of projects) {
    const outline = await readOutline(clonePath(ctx.dataDir, id)).catch(() => null);
    if (outline) outlines.set(id, outline);
  }
  return outlines;
}

/** Call this straight after the snapshot. No object is ever pruned, so the packs have all that it names. */
export async function copyRepositories(
  ctx: Context,
  { projects, before }: { projects: ProjectAtSnapshot[]; before: Outlines },
  job: BackupJob,
): Promise<Pick<Manifest, 'repositories' | 'deletedProjects'>> {
  const after = await readOutlines(ctx, projects);

  async function copy(project: ProjectAtSnapshot): Promise<Outline> {
    const clone = clonePath(ctx.dataDir, project.id);
    const outline = after.get(project.id) ?? (await readOutline(clone));
    const refs = await settleTaskBranches(
      ctx,
      { project, before: before.get(project.id)?.refs ?? {}, after: outline.refs },
      job,
    );
    await packObjects(clone, path.join(job.folder, packEntry(project.id)), job.signal);
    return { ...outline, refs };
  }

  const repositories: Manifest['repositories'] = [];
  const deletedProjects: string[] = [];
  for (const [index, project] of projects.entries()) {
    const { id, name } = project;
    job.report(`Copying the repository of "${name}" (${index + 1} of ${projects.length})`);
    const [copied] = await Promise.allSettled([copy(project)]);
    // The row goes before the clone does. Even a copy that succeeded may be of a half-removed one.
    if ((await ctx.db.project.count({ where: { id } })) === 0) deletedProjects.push(id);
    else if (copied.status === 'fulfilled') repositories.push({ projectId: id, ...copied.value });
    else if (copied.reason instanceof GitError) {
      throw new RumoError(
        'repository_unavailable',
        `The repository of "${name}" cannot be read. Put it back, or delete that project. (${copied.reason.message})`,
      );
    } else throw copied.reason;
  }
  return { repositories, deletedProjects };
}
