import { limits, pictureTypes, type QueryOf } from '@rumo/contract';
import { clonePath, findCommit, streamBlob } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { invalidFields, notFound } from '../platform/errors.ts';
import type { Download } from '../platform/http/routes.ts';

/** It is sent as an attachment, so a browser shows it in an `img`, where an SVG runs no script, and never as a page. */
export async function getPicture(
  ctx: Context,
  { projectId, path, commit }: QueryOf<'getPicture'> & { projectId: string },
): Promise<Download> {
  const [extension, type] =
    Object.entries(pictureTypes).find(([each]) => path.toLowerCase().endsWith(`.${each}`)) ?? [];
  if (!type)
    throw invalidFields([
      { field: 'path', message: `must end in one of ${Object.keys(pictureTypes).join(', ')}` },
    ]);
  const clone = clonePath(ctx.dataDir, projectId);
  if (!(await findCommit(clone, commit))) throw notFound('commit');
  return {
    name: `picture.${extension}`,
    type,
    content: await streamBlob({ clone, commit }, path, limits.pictureBytes),
  };
}
