import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type Author, commitScratch, commitTree } from './commits.ts';
import { keepLineEnds } from './line-ends.ts';
import { readFile } from './read-file.ts';
import { git, streamGit } from './run-git.ts';
import { withScratchFolder } from './scratch-folder.ts';
import { listFiles, repositoryPath, type Snapshot } from './snapshot.ts';
import { encodeText, unreadable } from './text.ts';

/** `tree` with the changes of `entries`, which are in the form that `ls-tree -z` gives. */
function updateTree(clone: string, tree: string, entries: string): Promise<string> {
  return withScratchFolder(async (folder) => {
    const env = { GIT_INDEX_FILE: path.join(folder, 'index') };
    await git(clone, ['read-tree', tree], { env });
    await git(clone, ['update-index', '-z', '--index-info'], { env, input: entries });
    return (await git(clone, ['write-tree'], { env })).trim();
  });
}

/** `tree`, with `paths` as they are in `source`. */
export async function takePaths(
  clone: string,
  tree: string,
  paths: string[],
  source: string,
): Promise<string> {
  const wanted = new Set(paths);
  const removals = paths.map((each) => `0 ${'0'.repeat(tree.length)}\t${each}\0`);
  const entries = (await git(clone, ['ls-tree', '-r', '-z', source])).split(/(?<=\0)/);
  const taken = entries.filter((entry) => wanted.has(entry.slice(entry.indexOf('\t') + 1, -1)));
  return updateTree(clone, tree, [...removals, ...taken].join(''));
}

/** A commit on `baseCommit` that has only these paths of a change. No ref moves. */
export async function commitOnlyPaths(
  clone: string,
  change: { baseCommit: string; commit: string },
  paths: string[],
): Promise<string> {
  return commitScratch(
    clone,
    await takePaths(clone, change.baseCommit, paths, change.commit),
    change.baseCommit,
  );
}

/** The mode of the file that is there, or `null` if nothing is. It throws where no text file can be written. */
async function findMode(snapshot: Snapshot, file: string): Promise<string | null> {
  if (file === '.' || /(^|\/)\.git(\/|$)/i.test(file))
    throw unreadable(file, 'is not a file of the repository');
  const inTheWay = (await listFiles(snapshot)).find((entry) => file.startsWith(`${entry.path}/`));
  if (inTheWay) throw unreadable(inTheWay.path, 'is not a folder');
  const [mode = ''] = (await git(snapshot.clone, ['ls-tree', snapshot.commit, '--', file])).split(
    ' ',
  );
  if (mode !== '' && !mode.startsWith('100'))
    throw unreadable(file, 'is a folder, a symlink or a submodule, and not a text file');
  return mode || null;
}

/** A commit on the snapshot that writes one text file, keeping its mode, its encoding and its line ends. No ref moves. */
export async function commitTextFile(
  snapshot: Snapshot,
  edit: { path: string; text: string; author: Author | null; maxBytes: number },
): Promise<{ commit: string; path: string }> {
  const { clone, commit: parent } = snapshot;
  const file = repositoryPath(edit.path);
  const mode = await findMode(snapshot, file);
  const before = mode === null ? null : await readFile(snapshot, file, edit.maxBytes);
  if (before?.encoding === 'unknown' && /[\u0100-\u{10ffff}]/u.test(edit.text))
    throw unreadable(file, 'is not in UTF-8, and its encoding may lack some of these characters');

  const input = encodeText(
    keepLineEnds(before?.text ?? '', edit.text),
    before?.encoding ?? 'utf-8',
  );
  const stored = streamGit(
    clone,
    ['hash-object', '-w', '--no-filters', '--stdin'],
    Readable.from([input]),
  );
  const blob = (await text(stored)).trim();
  const tree = await updateTree(clone, parent, `${mode ?? '100644'} ${blob}\t${file}\0`);
  const commit = await commitTree(clone, {
    tree,
    parents: [parent],
    message: `Edit ${file}`,
    author: edit.author,
  });
  return { commit, path: file };
}
