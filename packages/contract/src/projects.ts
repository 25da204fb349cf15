import { z } from 'zod';
import { forge } from './forges.ts';
import { allowedHost } from './hosts.ts';
import { limits } from './limits.ts';
import { commitId, id, timestamp, wholeNumberBetween } from './primitives.ts';
import { projectRoles } from './roles.ts';
import { pastedText, textUpTo } from './text.ts';
import { money } from './usage.ts';

export const projectRole = z.enum(projectRoles);

const command = textUpTo(limits.commandCharacters)
  // A shell takes the carriage return of a pasted line for part of its last word.
  .overwrite((text) => text.replaceAll('\r\n', '\n').trim());
const optionalCommand = command.nullable().overwrite((text) => text || null);

/** A glob from the repository's root, which people also write as `./` or `/`. */
const glob = pastedText(limits.pathCharacters).overwrite((text) => text.replace(/^\.?\/(?=.)/, ''));

function setOf(item: z.ZodString, maximum: number): z.ZodArray<z.ZodString> {
  return z
    .array(item)
    .max(maximum)
    .overwrite((items) => [...new Set(items)]);
}

const notWhole = 'must be a whole number, such as 5000';
const cap = z.int(notWhole).min(0, notWhole).nullable();

/** How a project's tasks are run. A cap that is `null` does not apply. */
export const workSettings = z.strictObject({
  setupCommand: optionalCommand,
  /** The files on which the setup depends. With none, it depends on them all. */
  setupInputs: setOf(glob, limits.setupInputs),
  checkCommand: optionalCommand,
  /** What commands reach without asking. */
  allowedHosts: setOf(allowedHost, limits.allowedHosts),
  commandTimeoutSeconds: wholeNumberBetween(1, 6 * 3600),
  maxParallelTasks: wholeNumberBetween(1, 16),
  autoMerge: z.boolean(),
  /** A task with a flag is not merged without review. */
  holdOnFlags: z.boolean(),
  /** The Reviewer looks at each task that reaches review, and only one that meets every criterion is merged without a person. */
  autoReview: z.boolean(),
  /** Which files are tests. With none, the usual conventions say. */
  testFiles: setOf(glob, limits.setupInputs),
  /** Serves the project on `$PORT`. */
  previewCommand: optionalCommand,
  /** What each role answers with, in place of the default connection. */
  consultantConnectionId: id.nullable(),
  criativoConnectionId: id.nullable(),
  devConnectionId: id.nullable(),
  reviewerConnectionId: id.nullable(),
  /** Exact commands that run without asking. */
  allowedCommands: z.array(command).max(limits.allowedCommands),
  maxTaskSteps: cap,
  maxTaskTokens: cap,
  maxTaskCost: money.nullable(),
  maxProjectSteps: cap,
  maxProjectTokens: cap,
  maxProjectCost: money.nullable(),
});

export const projectCommands = workSettings
  .pick({ setupCommand: true, setupInputs: true, checkCommand: true })
  .strip();
export type ProjectCommands = z.output<typeof projectCommands>;

export const suggestedCommands = projectCommands.extend({ previewCommand: optionalCommand });
export type SuggestedCommands = z.output<typeof suggestedCommands>;

export const project = z
  .object({
    id,
    name: z.string(),
    /** The adopted path or URL, less any password; `null` when Rumo's clone is the only home. */
    source: z.string().nullable(),
    /** Where on the server to clone a project that has no source from. */
    clonePath: z.string().nullable(),
    baseBranch: z.string(),
    forge: forge.nullable(),
    /** The creative session that was opened with the project. */
    initialSessionId: id.nullable(),
    /** The caller's own role. An admin is a maintainer everywhere. */
    role: projectRole,
    ...workSettings.shape,
    /** The hosts that its own setup last reached. */
    setupHosts: z.array(z.string()),
    createdAt: timestamp,
  })
  .meta({ id: 'Project' });
export type Project = z.output<typeof project>;

export const member = z
  .object({
    userId: id,
    name: z.string(),
    email: z.string(),
    role: projectRole,
    disabled: z.boolean(),
  })
  .meta({ id: 'Member' });
export type Member = z.output<typeof member>;

export const repositoryFile = z.object({ path: z.string(), commit: commitId, text: z.string() });
export type RepositoryFile = z.output<typeof repositoryFile>;
