import { PGlite } from '@electric-sql/pglite';
import { makeFolderWhole } from './sync-files.ts';

/** PGlite cannot open a folder that it was killed while creating. */
export function initialize(folder: string): Promise<void> {
  return makeFolderWhole(folder, async (draft) => (await PGlite.create(draft)).close());
}
