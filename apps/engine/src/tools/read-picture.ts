import { completePath, GitError } from '@rumo/git';
import { fitPicture } from '../attachments/fit-picture.ts';
import { Unreadable } from '../attachments/unreadable.ts';
import type { Repository } from './repository.ts';
import { type ToolOutput, ToolRefusal } from './tool.ts';

/** Gives `null` if the file is no picture, such as a pointer to one in Git LFS. */
export async function readPicture(
  repository: Repository,
  path: string,
): Promise<ToolOutput | null> {
  if (!/\.(png|jpe?g|gif|webp)$/i.test(path)) return null;
  const bytes = await repository.readBytes(path).catch(async (error: unknown) => {
    if (!(error instanceof GitError && error.reason === 'not_found')) throw error;
    return repository.readBytes(completePath(await repository.list('.'), path, 'here'));
  });
  try {
    return { text: `${path} is a picture.`, pictures: [(await fitPicture(bytes)).data] };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    if (error.fault === 'broken') return null;
    throw new ToolRefusal(`${path} ${error.message}.`);
  }
}
