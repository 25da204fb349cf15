import { lstatSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isTracked, type WorkFolder } from '@rumo/git';
import { isInside, type Outcome } from '@rumo/sandbox';
import { ToolRefusal } from './tool.ts';

export interface Workbench {
  place: WorkFolder;
  runCommand(command: string, network: boolean): Promise<Outcome>;
  /** Commits whatever has changed, and gives a warning of what git would not take. */
  save: () => Promise<string>;
}

/** Some file systems ignore letter case, trailing dots and invisible characters. */
function isGitFolder(name: string): boolean {
  return /^\.git[. ]*$/i.test(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
}

/**
 * Where a file may be written: inside the worktree, outside `.git`, and through no symlink. No command
 * outlives its call, so nothing can change that between this and the write.
 */
export function locateFile(
  { folder }: WorkFolder,
  input: string,
): { name: string; file: string; exists: boolean } {
  const file = path.resolve(folder, input.trim());
  const name = path.relative(folder, file);
  if (!isInside(folder, file) || /\p{Cc}/u.test(name))
    throw new ToolRefusal(`"${input}" is outside the worktree. Use a path from its root.`);
  const parts = name.split(path.sep);
  if (parts.some(isGitFolder))
    throw new ToolRefusal('Nothing in .git can be changed. Rumo makes the commits.');

  for (let depth = 1; depth <= parts.length; depth += 1) {
    const step = path.join(...parts.slice(0, depth));
    const stats = lstatSync(path.join(folder, step), { throwIfNoEntry: false });
    if (!stats) return { name, file, exists: false };
    if (stats.isSymbolicLink())
      throw new ToolRefusal(
        `${step} is a symlink. Name the file that it leads to, if that is in the worktree.`,
      );
    if (depth === parts.length ? !stats.isFile() : !stats.isDirectory()) {
      throw new ToolRefusal(`${step} is not a ${depth === parts.length ? 'file' : 'folder'}.`);
    }
  }
  return { name, file, exists: true };
}

/** Writes a file that `locateFile` found, and says so. */
export async function saveFile(
  bench: Workbench,
  { name, file }: { name: string; file: string },
  content: string,
): Promise<string> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, content);
  const warning = await bench.save();
  if (await isTracked(bench.place, name)) return `Wrote ${name}.`;
  return `Wrote ${name}, but it is not part of the change, and only commands can read it.${warning || ' git ignores it, or it is in a submodule.'}`;
}
