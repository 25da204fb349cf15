import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { digestOf } from '../../worktrees/set-up.ts';

// An agent keeps its sessions in the work folder, so one that the log names may be on another engine. Some
// agents crash when they are asked for a session that they do not have.

const markOf = (root: string, id: string): string =>
  path.join(root, 'agent-sessions', digestOf(id));

export function hasAgentSession(root: string, id: string): boolean {
  return existsSync(markOf(root, id));
}

export async function noteAgentSession(root: string, id: string): Promise<void> {
  await mkdir(path.dirname(markOf(root, id)), { recursive: true });
  await writeFile(markOf(root, id), '');
}
