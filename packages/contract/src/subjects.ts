import { z } from 'zod';
import { limits } from './limits.ts';
import { commitId } from './primitives.ts';
import { pastedText, storableText } from './text.ts';

/** A branch, a tag, a commit, `workstream:<id>`, `pull:<number>` or `working`. */
export const refText = pastedText(limits.pathCharacters);

/** Something that a question can be about. */
export const refChoice = z.strictObject({
  ref: storableText,
  kind: z.enum(['branch', 'tag', 'commit', 'workstream', 'pull', 'working']),
  /** Of a commit, a workstream or a pull request. */
  title: storableText.optional(),
});
export type RefChoice = z.output<typeof refChoice>;

/** What a ref named when a question was asked. A question about the base branch has none. */
export const subject = refChoice.extend({
  commit: commitId,
  /** What it is compared with: a branch, and the commit at which the two parted. */
  base: z.strictObject({ branch: storableText, commit: commitId }).optional(),
  /** Of a pull request. */
  description: storableText.optional(),
  /** The first of the uncommitted files that could not be taken. */
  leftOut: z.array(storableText).optional(),
  /** Why the source could not be fetched, when this is from an earlier copy. */
  refreshError: storableText.optional(),
});
export type Subject = z.output<typeof subject>;
