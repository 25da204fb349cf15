import path from 'node:path';
import { excerpt, limits, toStorable } from '@rumo/contract';
import { GitError, listFiles, oncePerCommit, readFile, type Snapshot } from '@rumo/git';

/** The files in which a repository tells agents of its conventions. */
const guideNames = ['AGENTS.md', 'CLAUDE.md'];
const maxGuideCharacters = 32_000;

async function readText(snapshot: Snapshot, file: string): Promise<string> {
  try {
    return (await readFile(snapshot, file, limits.fileBytes)).text.trim();
  } catch (error) {
    if (error instanceof GitError) return '';
    throw error;
  }
}

const findGuides = oncePerCommit(async (snapshot) => {
  const byFolder = new Map<string, { files: string[]; text?: Promise<string> }>();
  for (const entry of await listFiles(snapshot)) {
    const { dir, base } = path.posix.parse(entry.path);
    if (guideNames.includes(base))
      byFolder.set(dir, { files: [...(byFolder.get(dir)?.files ?? []), entry.path] });
  }
  return byFolder;
});

async function describeGuides(
  snapshot: Snapshot,
  folder: string,
  files: string[],
): Promise<string> {
  const texts = await Promise.all(files.map((file) => readText(snapshot, file)));
  const where = folder === '' ? '' : `When you work in ${folder}/: `;
  // One of the two is often a copy of the other, a symlink to it, or only a line that includes it.
  const guides = texts.flatMap((text, index) =>
    text === '' || texts.indexOf(text) < index || /^@\S+\.md$/.test(text)
      ? []
      : [`${where}Follow the repository's ${files[index]}:\n\n${text}`],
  );
  return toStorable(excerpt(guides.join('\n\n'), maxGuideCharacters));
}

/** What the guides in this very folder say, or nothing. The root is `''`. */
export async function readGuides(snapshot: Snapshot, folder: string): Promise<string> {
  const found = (await findGuides(snapshot)).get(folder);
  if (!found) return '';
  const { clone, commit } = snapshot;
  return (found.text ??= describeGuides({ clone, commit }, folder, found.files));
}

/** The folders below the root that have guides, and that `file` is or lies in. */
export async function findGuidedFolders(snapshot: Snapshot, file: string): Promise<string[]> {
  const folders = [...(await findGuides(snapshot)).keys()];
  const wanted = `${path.posix.normalize(file).replace(/^\/(workspace\/)?/, '')}/`;
  return folders.filter((folder) => folder !== '' && wanted.startsWith(`${folder}/`));
}

/** The name of a folder's guides among the topics of a briefing. */
export const guideTopic = (folder: string): string => `the conventions of ${folder}/`;

export function folderOfTopic(topic: string): string | undefined {
  return /^the conventions of (.*)\/$/s.exec(topic)?.[1];
}
