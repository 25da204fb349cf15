import { foldText, piecesOf } from '@rumo/contract';
import { branchTip, clonePath, listFiles } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { findRevision } from './find-revision.ts';
import { readRef } from './read-ref.ts';

const shown = 20;

/** Typing fetches nothing and takes no snapshot, so a pull request and the uncommitted work have no commit here. */
async function findKnownCommit(
  ctx: Context,
  project: ProjectRow,
  text: string,
): Promise<string | null | undefined> {
  const { id: projectId, baseBranch } = project;
  const ref = readRef(text, project);
  if (ref.kind === 'workstream')
    return (await ctx.db.workstream.findUnique({ where: { id: ref.workstreamId, projectId } }))
      ?.commit;
  if (ref.kind !== 'revision') return null;
  return (await findRevision(clonePath(ctx.dataDir, projectId), ref.name, baseBranch))?.commit;
}

/** Those whose own name matches come before those in a folder that does, and then the shortest. */
export async function findFiles(
  ctx: Context,
  { projectId, q, ref }: { projectId: string; q: string; ref?: string },
): Promise<{ path: string }[]> {
  const clone = clonePath(ctx.dataDir, projectId);
  const project = await getProjectRow(ctx, projectId);
  const commit =
    (ref && (await findKnownCommit(ctx, project, ref))) ||
    (await branchTip(clone, project.baseBranch));
  const files = await listFiles({ clone, commit });
  const pieces = piecesOf(q);
  return files
    .flatMap(({ path }) => {
      const folded = foldText(path);
      const name = folded.slice(folded.lastIndexOf('/') + 1);
      const inName = pieces.filter((piece) => name.includes(piece)).length;
      return pieces.every((piece) => folded.includes(piece)) ? [{ path, inName }] : [];
    })
    .toSorted((a, b) => b.inName - a.inName || a.path.length - b.path.length)
    .slice(0, shown)
    .map(({ path }) => ({ path }));
}
