import { FailureError, limits } from '@rumo/contract';
import { z } from 'zod';
import { describeOutcome } from '../worktrees/describe-outcome.ts';
import { defineTool, ToolRefusal } from './tool.ts';
import type { Workbench } from './worktree-file.ts';

export const runCommandTool = defineTool({
  description:
    'Run a shell command at the root of the worktree, in a sandbox. Nothing that it starts outlives it.',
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
      .describe('Whether it needs the network. A person must approve that first.'),
  }),
  isAnswer: true,
  async run(bench: Workbench, { command, network }) {
    try {
      const outcome = await bench.runCommand(command, network);
      const result = describeOutcome(outcome) + (await bench.save());
      if (outcome.exitCode !== 0) throw new ToolRefusal(result);
      return result;
    } catch (error) {
      if (!(error instanceof FailureError)) throw error;
      throw new ToolRefusal(
        `The person denied this command, and it did not run. ${error.message}`.trim(),
      );
    }
  },
});
