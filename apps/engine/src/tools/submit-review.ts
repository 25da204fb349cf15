import {
  type CitedLines,
  excerpt,
  limits,
  type ReviewVerdicts,
  type RunTask,
  toStorable,
} from '@rumo/contract';
import { GitError, readFile, type Snapshot } from '@rumo/git';
import { z } from 'zod';
import type { TaskJob } from '../runs/run-context.ts';
import { defineTool, filePath, lineNumber, ToolRefusal } from './tool.ts';

const most = { findings: 20, citations: 10, characters: 2000 };

const place = z.object({ path: filePath, line: z.coerce.number(), endLine: lineNumber });
type Reviewing = TaskJob & { snapshot: Snapshot };
type Place = z.output<typeof place>;

/** A task that has no acceptance criteria is judged by whether it does what its title says. */
export function criteriaOf({ acceptanceCriteria, title }: RunTask): string[] {
  return acceptanceCriteria.length > 0 ? acceptanceCriteria : [title];
}

function refusal(why: string): ToolRefusal {
  return new ToolRefusal(
    `The review was not taken. ${why} Correct that, and submit all of it again.`,
  );
}

async function verify(
  { task, snapshot: after }: Reviewing,
  { path, line, endLine = line, removed }: Place & { removed?: boolean },
): Promise<CitedLines> {
  const snapshot = removed ? { ...after, commit: task.baseCommit ?? after.commit } : after;
  const file = await readFile(snapshot, path, limits.fileBytes).catch((error: unknown) => {
    throw error instanceof GitError ? refusal(error.message) : error;
  });
  const count = file.text.replace(/\n$/, '').split('\n').length;
  const exists =
    [line, endLine].every(Number.isInteger) && line >= 1 && line <= endLine && endLine <= count;
  if (!exists)
    throw refusal(`${file.path} has lines 1 to ${count}, so ${line} to ${endLine} is not in it.`);
  return { path: toStorable(file.path), line, endLine, side: removed ? 'old' : 'new' };
}

function clean(text: string): string {
  return toStorable(excerpt(text.trim(), most.characters));
}

export const submitReviewTool = defineTool({
  description:
    'Give your verdict on every criterion, and your findings. Lines count in the files as you see them.',
  input: z.object({
    criteria: z.array(
      z.object({
        number: z.coerce.number(),
        verdict: z.enum(['met', 'not_met', 'unclear']),
        reason: z.string().describe('One or two sentences'),
        lines: z
          .array(
            place.extend({
              removed: z.boolean().optional().describe('They count in the file before the change'),
            }),
          )
          .optional()
          .describe('The lines that show it. A criterion that is met needs some.'),
      }),
    ),
    findings: z
      .array(
        place.extend({
          text: z.string().describe('What is wrong there, written to the agent that must mend it'),
        }),
      )
      .optional(),
  }),
  effect: 'show',
  async run(job: Reviewing, input) {
    const { task, writer, snapshot } = job;
    const verdicts: ReviewVerdicts = { criteria: [], findings: [] };
    for (const [index, criterion] of criteriaOf(task).entries()) {
      const given = input.criteria.find(({ number }) => number === index + 1);
      if (!given) throw refusal(`Criterion ${index + 1} has no verdict.`);
      const { verdict, reason, lines: cited = [] } = given;
      if (verdict === 'met' && cited.length === 0)
        throw refusal(`Criterion ${index + 1} is said to be met, but no lines show it.`);
      const lines = await Promise.all(
        cited.slice(0, most.citations).map((each) => verify(job, each)),
      );
      verdicts.criteria.push({ criterion, verdict, reason: clean(reason), lines });
    }
    for (const finding of input.findings?.slice(0, most.findings) ?? [])
      verdicts.findings.push({ ...(await verify(job, finding)), text: clean(finding.text) });

    await writer.write({
      type: 'task.reviewed',
      payload: { ...verdicts, commit: snapshot.commit },
    });
    return 'The person sees your review. End your turn now, without repeating it.';
  },
});
