import type { ForgeComment } from '@rumo/contract';

/** The fields of a comment that is about the whole pull request and is no review. */
export const generalComment = {
  verdict: null,
  path: null,
  line: null,
  side: 'new',
  commit: null,
  isResolved: false,
} satisfies Partial<ForgeComment>;

/** What every forge calls an account that has been deleted. */
export const deletedUser = 'ghost';

/** Keeps the newest run of each job. On every forge, a later run has a higher id. */
export function newestRuns<Run extends { id: number | bigint }>(
  runs: Run[],
  jobOf: (run: Run) => string,
): Run[] {
  const oldestFirst = runs.toSorted((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
  return [...new Map(oldestFirst.map((run) => [jobOf(run), run])).values()];
}

/** A check's id is `job-` and a number where the forge ran it, and so may have its log. */
export function jobNumberOf(checkId: string): number | null {
  const [, number] = /^job-(\d+)$/.exec(checkId) ?? [];
  return number ? Number(number) : null;
}
