import { z } from 'zod';
import { failure } from './failures.ts';
import { commitId, id, seq, timestamp } from './primitives.ts';
import { checkResult, commandResult } from './tasks.ts';
import { storableText } from './text.ts';

export const flagCode = z.enum([
  'test_removed',
  'test_skipped',
  'check_changed',
  'dependency_changed',
  'secret',
  'large_file',
]);
export type FlagCode = z.output<typeof flagCode>;

/** Something in a change that a reviewer should not miss. */
export const flag = z.object({
  code: flagCode,
  path: z.string(),
  /** What raised it, with any secret masked. Empty when it is the file as a whole. */
  lines: z.array(z.object({ line: z.int(), side: z.enum(['old', 'new']), text: z.string() })),
});
export type Flag = z.output<typeof flag>;

/** What the check did on a task's base with only its test files applied. */
export const testsTried = z.strictObject({
  outcome: z.enum(['fail_without_change', 'pass_without_change', 'unknown']),
  /** Why it is `unknown`. With `not_run`, running the check again finds out. */
  reason: z.enum(['no_check', 'base_fails', 'timed_out', 'no_sandbox', 'not_run']).nullable(),
  /** With `base_fails`, this is the check on the base alone. */
  withoutChange: commandResult.nullable(),
});
export type TestsTried = z.output<typeof testsTried>;

export const newTests = z.object({
  ...testsTried.shape,
  outcome: z.enum([...testsTried.shape.outcome.options, 'none', 'pending']),
  files: z.array(z.string()),
  /** The change has no other file, so there is nothing that its tests could depend on. */
  isWholeChange: z.boolean(),
});
export type NewTests = z.output<typeof newTests>;

/** Lines that Rumo has found to exist, at the commit that was reviewed or, on the `old` side, before the change. */
const citedLines = z.strictObject({
  path: storableText,
  line: z.int(),
  endLine: z.int(),
  side: z.enum(['old', 'new']),
});
export type CitedLines = z.output<typeof citedLines>;

/** What the Reviewer said. A task with no acceptance criteria is judged by its title. */
export const reviewVerdicts = z.strictObject({
  criteria: z.array(
    z.strictObject({
      criterion: storableText,
      verdict: z.enum(['met', 'not_met', 'unclear']),
      reason: storableText,
      lines: z.array(citedLines),
    }),
  ),
  findings: z.array(citedLines.extend({ text: storableText })),
});
export type ReviewVerdicts = z.output<typeof reviewVerdicts>;

export const review = z.object({
  /** `unfinished` when it was stopped, failed, or ended without giving its verdicts. */
  status: z.enum(['running', 'done', 'unfinished']),
  model: z.string().nullable(),
  failure: failure.nullable(),
  ...reviewVerdicts.shape,
});
export type Review = z.output<typeof review>;

/** What Rumo itself ran or computed on one commit. Nothing that it found on another commit is in it. */
export const evidence = z
  .object({
    commit: commitId.nullable(),
    check: checkResult.nullable(),
    newTests,
    flags: z.array(flag),
    review: review.nullable(),
    /** The dev agent's last reply, less its commit message. It is the agent's word, and no evidence. */
    account: z.string().nullable(),
  })
  .meta({ id: 'Evidence' });
export type Evidence = z.output<typeof evidence>;

/** A state of a task that a person can go back to. */
export const checkpoint = z.object({
  commit: commitId,
  baseCommit: commitId,
  /** Of the event that records it. */
  seq,
  cause: z.enum(['turn', 'edit', 'restore']),
  /** Of an edit. */
  path: z.string().nullable(),
  /** Of going back: the commit of the checkpoint whose files it took. */
  restoredFrom: commitId.nullable(),
  /** The people who have requested changes to it. */
  reviewedBy: z.array(id),
  createdAt: timestamp,
});
export type Checkpoint = z.output<typeof checkpoint>;
