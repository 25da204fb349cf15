import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { commandResult } from '@rumo/contract';
import { clonePath, logsPath, treeOf } from '@rumo/git';
import { z } from 'zod';
import {
  logFileOf,
  type LoggedResult,
  type ProjectJob,
  readExcerpt,
} from '../worktrees/project-command.ts';
import { digestOf, type Setup } from '../worktrees/set-up.ts';

/** Files to check, and the setup that they get. */
export interface Subject {
  commit: string;
  setup: Setup;
}

export interface Finding {
  result: LoggedResult;
  /** The result is the setup's, which failed on an agent's files, so the check never ran. */
  setupFailed: boolean;
  /** Whether the setup had the whole network. */
  network: boolean;
}

/** It holds no output, so that deleting a log erases all of it. */
const note = z.object({
  result: commandResult
    .pick({ command: true, exitCode: true, refusedHosts: true })
    .extend({ logId: z.guid() })
    .strip(),
  setupFailed: z.boolean(),
  network: z.boolean(),
  limits: z.string(),
});

async function noteFileOf({ dataDir, run }: ProjectJob, subject: Subject): Promise<string> {
  const { id, checkCommand } = run.project;
  const tree = await treeOf(clonePath(dataDir, id), subject.commit);
  const name = digestOf(tree, checkCommand, subject.setup.key);
  return path.join(logsPath(dataDir, id), `${name}.json`);
}

/** The settings that can make good files fail. */
function limitsOf({ run: { project } }: ProjectJob): string {
  return digestOf(project.allowedHosts, project.commandTimeoutSeconds, project.commandLimits);
}

export async function remember(job: ProjectJob, subject: Subject, finding: Finding): Promise<void> {
  const file = await noteFileOf(job, subject);
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, JSON.stringify(note.parse({ ...finding, limits: limitsOf(job) })));
  await rename(draft, file);
}

export async function forget(job: ProjectJob, subject: Subject): Promise<void> {
  await rm(await noteFileOf(job, subject), { force: true });
}

/** What the same check found on the same files with the same setup, unless it failed under limits that have changed. */
export async function recall(job: ProjectJob, subject: Subject): Promise<Finding | null> {
  const noted = await readFile(await noteFileOf(job, subject), 'utf8')
    .then((text) => note.parse(JSON.parse(text)))
    .catch(() => null);
  if (!noted || !existsSync(logFileOf(job, noted.result.logId))) return null;

  const { result, limits, ...finding } = noted;
  const hadLess = limits !== limitsOf(job) || (subject.setup.network && !noted.network);
  if (result.exitCode !== 0 && hadLess) return null;
  const output = await readExcerpt(job, result);
  return { ...finding, result: { ...result, commit: subject.commit, output } };
}
