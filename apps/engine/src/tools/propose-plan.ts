import { plan, planErrors, workstreamOfRef } from '@rumo/contract';
import { z } from 'zod';
import type { RunContext } from '../runs/run-context.ts';
import { defineTool, ToolRefusal } from './tool.ts';

/** Models like to number their tasks. */
const key = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string(),
);

export const proposePlanTool = defineTool({
  description: 'Propose a plan for the person to edit and accept. It replaces any earlier one.',
  input: z.object({
    title: z.string(),
    brief: z
      .string()
      .describe(
        'The goal and the decisions made. Every dev agent reads it, and so do those who review its pull request.',
      ),
    continuesWorkstream: z
      .boolean()
      .optional()
      .describe(
        'True if you see a workstream, and this plan adds to it or mends it. Unrelated work ships apart.',
      ),
    tasks: z.array(
      z.object({
        key: key.describe('A short name, unique in the plan'),
        title: z.string(),
        description: z
          .string()
          .describe('What to change and where. Its agent has not seen this conversation.'),
        acceptanceCriteria: z.array(z.string()).optional(),
        dependsOn: z
          .array(key)
          .optional()
          .describe('The keys of the tasks that must be merged first'),
      }),
    ),
  }),
  effect: 'show',
  async run({ writer, run }: RunContext, { continuesWorkstream, ...input }) {
    const workstreamId = continuesWorkstream
      ? workstreamOfRef(run.subject?.ref ?? null)
      : undefined;
    const payload = { ...plan.parse(input), workstreamId };
    const errors = planErrors(payload).map(({ field, message }) => `${field} ${message}.`);
    if (errors.length > 0)
      throw new ToolRefusal(
        `The plan was not shown. Correct it and propose it again.\n${errors.join('\n')}`,
      );
    await writer.write({ type: 'plan.proposed', payload });
    return 'The person sees the plan, and can edit it and start building. End your turn now, without repeating it.';
  },
});
