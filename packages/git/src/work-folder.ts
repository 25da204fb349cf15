import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { clonePath } from './clone.ts';
import { deleteRef, taskRef } from './refs.ts';
import type { Worktree } from './worktree.ts';
import { runProgram } from './run-program.ts';

/** Where a project's tasks and checks have their worktrees, each in a folder of its own. */
export function workPath(dataDir: string, projectId: string): string {
  return path.join(dataDir, 'worktrees', projectId);
}

/** Where the results of a project's setup are kept, to be copied into new worktrees. */
export function setupsPath(dataDir: string, projectId: string): string {
  return path.join(dataDir, 'setups', projectId);
}

/** Where all that a project's setups and checks printed is kept. */
export function logsPath(dataDir: string, projectId: string): string {
  return path.join(dataDir, 'logs', projectId);
}

export function logPath(
  dataDir: string,
  { projectId, logId }: { projectId: string; logId: string },
): string {
  return path.join(logsPath(dataDir, projectId), `${logId}.log`);
}

interface TaskKey {
  projectId: string;
  taskId: string;
}

/** A worktree, beside the home folder of the commands that run in it. */
export interface WorkFolder extends Worktree {
  root: string;
  home: string;
}

/**
 * A task has one for its agent and, while a check runs, a clean one for that. A session has one for
 * `reading`, if its agent has tools of its own.
 */
export function workFolderOf(
  dataDir: string,
  {
    projectId,
    id,
    purpose,
  }: { projectId: string; id: string; purpose: 'agent' | 'check' | 'reading' },
): WorkFolder {
  const name = `${id}-${purpose}`;
  const root = path.join(workPath(dataDir, projectId), name);
  const clone = clonePath(dataDir, projectId);
  return {
    root,
    clone,
    folder: path.join(root, 'files'),
    home: path.join(root, 'home'),
    gitDir: path.join(clone, 'worktrees', name),
  };
}

/** A coding agent has a home of its own in a work folder, which holds copies of its configuration. */
export function codingAgentHome(root: string, connectionId: string): string {
  return path.join(root, 'agents', connectionId);
}

/** Until this file is there, no agent has worked in the folder, and it can be thrown away. */
export function readyMark(workFolder: WorkFolder): string {
  return path.join(workFolder.root, 'ready');
}

/** Removes a folder even if a command left parts of it read-only, as Go's module cache does. */
export async function removeFolder(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  // Node's own removal would queue a call for each file, in front of every other use of the disk.
  const remove = (): Promise<void> => runProgram('rm', '-rf', '--', folder);
  await remove().catch(async () => {
    await runProgram('chmod', '-R', 'u+rwX', folder).catch(() => {});
    await remove();
  });
}

export async function removeWorkFolder({ gitDir, root }: WorkFolder): Promise<void> {
  await removeFolder(gitDir);
  await removeFolder(root);
}

export async function removeWorktrees(
  dataDir: string,
  { projectId, taskId }: TaskKey,
): Promise<void> {
  const parents = [
    path.join(clonePath(dataDir, projectId), 'worktrees'),
    workPath(dataDir, projectId),
  ];
  for (const parent of parents.filter(existsSync)) {
    for (const name of await readdir(parent))
      if (name.startsWith(taskId)) await removeFolder(path.join(parent, name));
  }
}

/** Removes its branch as well. */
export async function eraseTask(dataDir: string, task: TaskKey): Promise<void> {
  await removeWorktrees(dataDir, task);
  await deleteRef(clonePath(dataDir, task.projectId), taskRef(task.taskId));
}

/** All that a data folder holds of a project. The clone goes last, since it is how a project's files are found. */
export async function removeProjectFiles(dataDir: string, projectId: string): Promise<void> {
  for (const pathOf of [workPath, setupsPath, logsPath, clonePath])
    await removeFolder(pathOf(dataDir, projectId));
}
