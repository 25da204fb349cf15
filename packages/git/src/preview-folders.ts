import { readdir, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { clonePath } from './clone.ts';
import type { WorkFolder } from './work-folder.ts';

/** One start of a preview, which shares its folder with no other. */
interface PreviewStart {
  projectId: string;
  startId: string;
}

/** All projects' previews are in one folder, so that one look finds what a dead engine has left. */
function previewsPath(dataDir: string): string {
  return path.join(dataDir, 'previews');
}

export function previewFolderOf(dataDir: string, { projectId, startId }: PreviewStart): WorkFolder {
  const root = path.join(previewsPath(dataDir), `${projectId}_${startId}`);
  const clone = clonePath(dataDir, projectId);
  return {
    root,
    clone,
    folder: path.join(root, 'files'),
    home: path.join(root, 'home'),
    gitDir: path.join(clone, 'worktrees', `preview-${startId}`),
  };
}

/** It is beside the folders that the sandbox can see, and in neither. */
export function previewSocketOf({ root }: WorkFolder): string {
  return path.join(root, 'socket');
}

/** Says that an engine is still at work in the folder. There are moments when it is not there. */
export async function touchPreviewFolder({ root }: WorkFolder): Promise<void> {
  await utimes(root, new Date(), new Date()).catch(() => {});
}

/** The previews whose folders no engine has touched for this long. */
export async function listUntouchedPreviews(dataDir: string, ms: number): Promise<PreviewStart[]> {
  const untouched: PreviewStart[] = [];
  for (const name of await readdir(previewsPath(dataDir)).catch(() => [])) {
    const [, projectId, startId] = /^([\da-f-]{36})_([\da-f-]{36})$/.exec(name) ?? [];
    const found = await stat(path.join(previewsPath(dataDir), name)).catch(() => null);
    if (projectId && startId && found && Date.now() - found.mtimeMs > ms)
      untouched.push({ projectId, startId });
  }
  return untouched;
}
