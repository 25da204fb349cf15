import { foldText, piecesOf } from '@rumo/contract';
import { branchTip, clonePath, listFiles } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { getProjectRow } from './get-project.ts';

const shown = 20;

/** Those whose own name matches come before those in a folder that does, and then the shortest. */
export async function findFiles(
  ctx: Context,
  { projectId, q }: { projectId: string; q: string },
): Promise<{ path: string }[]> {
  const clone = clonePath(ctx.dataDir, projectId);
  const { baseBranch } = await getProjectRow(ctx, projectId);
  const files = await listFiles({ clone, commit: await branchTip(clone, baseBranch) });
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
