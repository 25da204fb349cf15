import { setTimeout } from 'node:timers/promises';
import { FailureError, limits } from '@rumo/contract';
import type { Outcome, RunningCommand } from '@rumo/sandbox';
import { z } from 'zod';
import type { CommandRequest } from '../worktrees/agent-shell.ts';
import { describeOutcome } from '../worktrees/describe-outcome.ts';
import type { BackgroundCommand, DevContext } from './dev-context.ts';
import { defineTool, ToolRefusal } from './tool.ts';

/** Long enough for most servers to start, or to fail. */
const startingSeconds = 2;
const maxWaitSeconds = 600;

const usesGit = (command: string): boolean => /\bgit\b/.test(command);

export function undoCommand(path: string): string {
  return `git diff --binary -- '${path.replaceAll("'", String.raw`'\''`)}' | git apply -R`;
}

const gitIsReadOnly = `[git can only read here. It cannot add, commit, stash, restore, move or switch: Rumo commits all that is in the worktree. Use mv and rm for files. To undo your changes to a path, run: ${undoCommand('PATH')}]`;

async function start(context: DevContext, request: CommandRequest): Promise<RunningCommand> {
  const { worktree } = context;
  if (usesGit(request.command)) await worktree.showChangeToGit();
  try {
    return await worktree.startCommand(() => worktree.shell.start(request));
  } catch (error) {
    if (!(error instanceof FailureError)) throw error;
    throw new ToolRefusal(
      `The person denied this command, and it did not run. ${error.message}`.trim(),
    );
  }
}

async function describeEnd(context: DevContext, outcome: Outcome): Promise<string> {
  context.worktree.saveSoon();
  return [describeOutcome(outcome), await context.reportRefusedHosts(outcome)]
    .filter(Boolean)
    .join('\n');
}

/** Waits up to `seconds` for a background command to end, and gives what it has printed since it was last looked at. */
async function watch(
  context: DevContext,
  command: BackgroundCommand,
  seconds: number,
): Promise<string> {
  const { running } = command;
  const waited = new AbortController();
  command.outcome ??= await Promise.race([
    running.ended,
    setTimeout(seconds * 1000, undefined, { signal: waited.signal }),
  ]).finally(() => waited.abort());

  const output = running.takeOutput().trimEnd() || '[No new output.]';
  const { outcome } = command;
  if (outcome) {
    const ending = outcome.exitCode === null ? '\n[It has been ended.]' : '';
    return describeEnd(context, { ...outcome, output: output + ending });
  }
  context.worktree.saveSoon();
  const id = context.background.indexOf(command) + 1;
  return `${output}\n[Still running, with id ${id}. watch_command reads its output or ends it.]`;
}

export const runCommandTool = defineTool({
  description:
    'Run a shell command at the root of the worktree, in a sandbox. Use it to run tests, and to move or delete files.',
  input: z.object({
    command: z
      .string()
      .trim()
      .min(1)
      .refine(
        (text) => text.length <= limits.commandCharacters,
        'Too long; write a script and run that',
      ),
    network: z
      .boolean()
      .default(false)
      .describe('Only if it must reach the internet. Work stops until a person approves that.'),
    background: z
      .boolean()
      .default(false)
      .describe('Only for a server or watcher. It runs until your turn ends.'),
  }),
  effect: 'replace',
  async run(context: DevContext, input) {
    const running = await start(context, { ...input, callSeq: context.callSeq });
    if (input.background) {
      const command = { running };
      context.background.push(command);
      return watch(context, command, startingSeconds);
    }
    const outcome = await running.ended;
    const wasRefused = usesGit(input.command) && outcome.output.includes('Read-only file system');
    const result = (await describeEnd(context, outcome)) + (wasRefused ? `\n${gitIsReadOnly}` : '');
    if (outcome.exitCode !== 0) throw new ToolRefusal(result);
    return result;
  },
});

export const watchCommandTool = defineTool({
  description: 'Read the new output of a background command, wait for it, or end it.',
  input: z.object({
    id: z.coerce.number(),
    waitSeconds: z.coerce.number().default(0).describe('How long to wait for it to finish'),
    end: z.boolean().default(false),
  }),
  effect: 'change',
  async run(context: DevContext, { id, waitSeconds, end }) {
    const command = context.background[id - 1];
    if (!command) {
      throw new ToolRefusal(
        `No background command has the id ${id}. They end with a turn, and when you wait for approval.`,
      );
    }
    if (end) command.running.end();
    return watch(context, command, end ? maxWaitSeconds : Math.min(waitSeconds, maxWaitSeconds));
  },
});
