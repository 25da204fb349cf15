import { createHash } from 'node:crypto';
import { create } from 'tar';
import { entriesOf, type Manifest, trailerOf } from './format.ts';

/** The bytes of an archive, from a folder that holds its entries. */
export async function* packArchive(folder: string, manifest: Manifest): AsyncGenerator<Buffer> {
  const digest = createHash('sha256');
  const options = { cwd: folder, portable: true, noPax: true, strict: true };
  for await (const chunk of create(options, entriesOf(manifest))) {
    digest.update(chunk);
    yield chunk;
  }
  yield Buffer.from(trailerOf(digest.digest('hex')));
}
