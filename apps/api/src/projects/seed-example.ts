import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Project } from '@rumo/contract';
import { createRepository } from '@rumo/git';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { listProjects } from './get-project.ts';
import { registerProject } from './register-project.ts';

async function readFolder(folder: string): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isFile()) files[path.relative(folder, file)] = await readFile(file, 'utf8');
  }
  return files;
}

export function seedExample(outer: Context, caller: Caller): Promise<Project> {
  return registerProject(outer, {
    caller,
    name: 'Fair Share (example)',
    kind: 'criativa',
    isExample: true,
    makeRepository: async (clone) => createRepository(clone, await readFolder(outer.exampleDir)),
    once: (insert) =>
      outer.transaction(async (ctx) => {
        await lockInstallation(ctx);
        const { items } = await listProjects(ctx, { caller, isExample: true, limit: 1 });
        return items[0] ?? insert(ctx);
      }),
  });
}
