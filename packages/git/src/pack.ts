import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ExecaError } from 'execa';
import { initClone } from './clone.ts';
import { git, gitFailure, streamGit, tryGit } from './run-git.ts';

/** All that there is to a clone besides its objects. */
export interface Outline {
  objectFormat: 'sha1' | 'sha256';
  /** The branch that HEAD names, unless it is detached. */
  head: string | null;
  refs: Record<string, string>;
  /** The commits at which a shallow history stops. */
  shallow: string[];
}

function linesOf(text: string): string[] {
  return text.split('\n').filter(Boolean);
}

export async function readOutline(clone: string): Promise<Outline> {
  const refs = await git(clone, ['for-each-ref', '--format=%(refname) %(objectname)']);
  const format = await git(clone, ['rev-parse', '--show-object-format']);
  const head = await tryGit([`--git-dir=${clone}`, 'symbolic-ref', '--quiet', 'HEAD']);
  const shallow = path.join(clone, 'shallow');
  return {
    objectFormat: format.trim() === 'sha256' ? 'sha256' : 'sha1',
    head: head.stdout.trim() || null,
    refs: Object.fromEntries(linesOf(refs).map((line) => line.split(' ') as [string, string])),
    shallow: existsSync(shallow) ? linesOf(await readFile(shallow, 'utf8')) : [],
  };
}

function explainFailure(error: unknown): never {
  throw error instanceof ExecaError ? gitFailure({ stderr: String(error.stderr) }) : error;
}

/** Writes every object to one pack. A bundle would leave out the commits that only the log names. */
export async function packObjects(clone: string, file: string, signal: AbortSignal): Promise<void> {
  const list = `${file}.list`;
  const save = (output: Readable, to: string): Promise<void> =>
    pipeline(output, createWriteStream(to), { signal }).catch(explainFailure);

  await save(
    streamGit(clone, ['cat-file', '--batch-all-objects', '--batch-check=%(objectname)']),
    list,
  );
  await save(
    streamGit(
      clone,
      ['pack-objects', '--quiet', '--delta-base-offset', '--stdout'],
      createReadStream(list),
    ),
    file,
  );
  await rm(list);
}

/** Makes a clone anew from its outline and its pack. It takes no configuration or hook from either. */
export async function rebuildClone(clone: string, outline: Outline, pack: Readable): Promise<void> {
  const { objectFormat, head, refs, shallow } = outline;
  await initClone(clone, objectFormat);

  if (shallow.length > 0)
    await writeFile(path.join(clone, 'shallow'), `${shallow.join('\n')}\n`, { flush: true });
  await finished(streamGit(clone, ['index-pack', '--stdin'], pack).resume()).catch(explainFailure);
  await git(clone, ['update-ref', '-z', '--stdin'], {
    input: Object.entries(refs)
      .map(([ref, id]) => `create ${ref}\0${id}\0`)
      .join(''),
  });
  if (head !== null) await git(clone, ['symbolic-ref', '--', 'HEAD', head]);
}
